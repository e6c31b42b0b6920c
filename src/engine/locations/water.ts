import type { Refusal } from '../run/action.ts';
import { Location } from './location.ts';

/** Stops the hero, but can be seen across. */
export class WaterLocation extends Location {
  override get obstacle(): Refusal {
    return 'water';
  }

  override get isLandmark(): boolean {
    return false;
  }
}
