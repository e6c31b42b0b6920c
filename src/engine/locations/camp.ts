import { MAX_STAMINA } from '../entities/game-entity.ts';
import { Location } from './location.ts';

/** Fills stamina on every visit, and health on the first. */
export class CampLocation extends Location {
  override visit(): void {
    const { run } = this;
    run.tell({ kind: 'rested', first: !this.visited });
    for (const hero of run.standing) {
      run.give({ health: this.visited ? 0 : hero.character.sheet.maxHealth, stamina: MAX_STAMINA }, hero);
    }
  }
}
