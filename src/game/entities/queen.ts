import { Character } from './character.ts';
import { Damage } from './damage.ts';
import type { HeroClass } from './sheet.ts';

/** Travels at twice the cost, and heals as she strikes. */
export class Queen extends Character {
  override get class(): HeroClass {
    return 'queen';
  }

  override get stepCost(): number {
    return 10;
  }

  /** Tribute. */
  override power(): Damage {
    return Damage.physical(this.sheet.strength + 3);
  }

  override healingFromPower(dealt: number): number {
    return Math.floor(dealt / 2);
  }
}
