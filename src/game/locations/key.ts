import { Location } from './location.ts';

/** Holds a key, which opens any one door. */
export class KeyLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    this.journey.keys++;
    this.journey.clear(this.cell);
  }
}
