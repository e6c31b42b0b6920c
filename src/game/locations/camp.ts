import { MAX_STAMINA } from '../entities/game-entity.ts';
import { Location } from './location.ts';

/** Fills stamina on every visit, and health on the first. */
export class CampLocation extends Location {
  override visit(): void {
    const { journey } = this;
    journey.events.push({ kind: 'rested', first: !this.visited });
    journey.refresh({ health: this.visited ? 0 : journey.hero.sheet.maxHealth, stamina: MAX_STAMINA });
  }
}
