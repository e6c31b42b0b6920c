import { Location } from './location.ts';

/** Open ground, where nothing happens. */
export class PlainLocation extends Location {
  override get appearance(): string {
    return 'o';
  }

  override get isLandmark(): boolean {
    return false;
  }
}
