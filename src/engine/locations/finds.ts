import { lackOfRoom, stow } from '../items/using.ts';
import { Location } from './location.ts';

/** A task that is done by taking it. */
export class CrystalLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    this.run.clear(this.cell);
    this.run.give(this.run.tuning.refresh.crystal);
  }
}

/** Holds provisions and, if the pack has room for it, a potion. */
export class ChestLocation extends Location {
  override visit(): void {
    const { run } = this;
    if (this.cleared) return;
    run.clear(this.cell);
    run.give(run.tuning.refresh.chest);
    const item = run.tuning.pack.inChest;
    const isFull = lackOfRoom(run, item) !== undefined;
    if (!isFull) stow(run, item);
    run.tell({ kind: isFull ? 'left' : 'found', item });
  }
}

/** Holds a plain key, which opens any one plain door, or else a named one. */
export class KeyLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    const { gives } = this.properties;
    if (gives) this.run.items.add(gives);
    else this.run.keys++;
    this.run.clear(this.cell);
  }
}

/** Holds ammunition, once. A hero whose quiver is full leaves it for later. */
export class AmmoLocation extends Location {
  override visit(): void {
    const { run } = this;
    if (this.cleared || run.actor.ammo === run.tuning.ammo.max) return;
    run.clear(this.cell);
    run.give({ ammo: run.tuning.ammo.pickup });
  }
}
