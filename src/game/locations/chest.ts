import { Location } from './location.ts';

/** Holds provisions, once. */
export class ChestLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    this.journey.clear(this.cell);
    this.journey.refresh(this.journey.tuning.refresh.chest);
  }
}
