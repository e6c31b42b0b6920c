import { lackOfRoom, stow } from '../items/using.ts';
import { Location } from './location.ts';

/** Holds provisions and, if the pack has room for it, a potion. */
export class ChestLocation extends Location {
  override visit(): void {
    const { journey } = this;
    if (this.cleared) return;
    journey.clear(this.cell);
    journey.refresh(journey.tuning.refresh.chest);
    const item = journey.tuning.pack.inChest;
    const isFull = lackOfRoom(journey, item) !== undefined;
    if (!isFull) stow(journey, item);
    journey.events.push({ kind: isFull ? 'left' : 'found', item });
  }
}
