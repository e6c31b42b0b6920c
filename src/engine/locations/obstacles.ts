import type { Refusal } from '../run/action.ts';
import { beginFight } from '../run/fight.ts';
import { Location } from './location.ts';

/** Uses up a plain key, unless it needs a named item or a flag instead. Then it stays open. */
export class DoorLocation extends Location {
  override get blocksSight(): boolean {
    return !this.cleared;
  }

  override get obstacle(): Refusal | undefined {
    const { keys, items, flags } = this.run;
    const { needs } = this.properties;
    const opens = needs ? items.has(needs) || flags.has(needs) : keys > 0;
    return this.cleared || opens ? undefined : 'locked';
  }

  override visit(): void {
    if (this.cleared) return;
    if (!this.properties.needs) this.run.keys--;
    this.run.clear(this.cell);
  }
}

/** A fight on every visit, until the monster is beaten. */
export class MonsterLocation extends Location {
  override get stopsShots(): boolean {
    return !this.cleared;
  }

  override visit(from: number): void {
    if (!this.cleared) beginFight(this.run, from);
  }
}
