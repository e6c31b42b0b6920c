import { beginFight } from '../run/fight.ts';
import { Location } from './location.ts';

/** A fight on every visit, until the monster is beaten. */
export class MonsterLocation extends Location {
  override get stopsShots(): boolean {
    return !this.cleared;
  }

  override visit(from: number): void {
    if (!this.cleared) beginFight(this.run, from);
  }
}
