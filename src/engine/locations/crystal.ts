import { Location } from './location.ts';

/** A task that is done by taking it. */
export class CrystalLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    this.run.clear(this.cell);
    this.run.give(this.run.tuning.refresh.crystal);
  }
}
