import type { Refusal } from '../run/action.ts';
import { Location } from './location.ts';

/** Stops the hero, and their sight. */
export class WallLocation extends Location {
  override get blocksSight(): boolean {
    return true;
  }

  override get obstacle(): Refusal {
    return 'wall';
  }

  override get isLandmark(): boolean {
    return false;
  }
}
