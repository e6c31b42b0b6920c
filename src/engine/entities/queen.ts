import { TRIBUTE } from '../effects/catalogue.ts';
import type { ClassPower } from '../effects/effect.ts';
import { Character } from './character.ts';
import type { HeroClass } from './sheet.ts';

/** Travels at twice the cost, and heals as she strikes. */
export class Queen extends Character {
  override get class(): HeroClass {
    return 'queen';
  }

  override get stepCost(): number {
    return 10;
  }

  override get classPower(): ClassPower {
    return TRIBUTE;
  }
}
