import { lackOfRoom, stow } from '../items/using.ts';
import { Location } from './location.ts';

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
