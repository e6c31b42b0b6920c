import { Location } from './location.ts';

/** A task that is done by taking it. */
export class CrystalLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    this.journey.clear(this.cell);
    this.journey.refresh(this.journey.tuning.refresh.crystal);
  }
}
