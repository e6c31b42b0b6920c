import type { Refusal } from '../adventure/action.ts';
import { Location } from './location.ts';

/** Uses up a key, and then stays open. */
export class DoorLocation extends Location {
  override get blocksSight(): boolean {
    return !this.cleared;
  }

  override get obstacle(): Refusal | undefined {
    return this.cleared || this.journey.keys > 0 ? undefined : 'locked';
  }

  override visit(): void {
    if (this.cleared) return;
    this.journey.keys--;
    this.journey.clear(this.cell);
  }
}
