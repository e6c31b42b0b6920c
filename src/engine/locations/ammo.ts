import { Location } from './location.ts';

/** Holds ammunition, once. A hero whose quiver is full leaves it for later. */
export class AmmoLocation extends Location {
  override visit(): void {
    const { run } = this;
    if (this.cleared || run.actor.ammo === run.tuning.ammo.max) return;
    run.clear(this.cell);
    run.give({ ammo: run.tuning.ammo.pickup });
  }
}
