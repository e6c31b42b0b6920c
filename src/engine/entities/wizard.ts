import { FIREBALL } from '../effects/catalogue.ts';
import type { ClassPower } from '../effects/effect.ts';
import { Character } from './character.ts';
import { Damage } from './damage.ts';
import type { HeroClass } from './sheet.ts';

/** Fights with spells, which armour does not stop. */
export class Wizard extends Character {
  override get class(): HeroClass {
    return 'wizard';
  }

  override strike(): Damage {
    return Damage.spell(Math.floor((3 * this.sheet.intelligence) / 4));
  }

  override feint(): Damage {
    return Damage.physical(this.sheet.strength + 4);
  }

  override get classPower(): ClassPower {
    return FIREBALL;
  }
}
