import { Location } from './location.ts';

/** Holds ammunition, once. A hero whose quiver is full leaves it for later. */
export class AmmoLocation extends Location {
  override visit(): void {
    const { journey } = this;
    if (this.cleared || journey.ammo === journey.tuning.ammo.max) return;
    journey.clear(this.cell);
    journey.gainAmmo(journey.tuning.ammo.pickup);
  }
}
