import type { Character } from '../entities/character.ts';
import { embody, STARTING_HEALTH } from '../entities/heroes.ts';
import { type Sheet, STATISTIC_MAX, STATISTIC_MIN, WIZARD_ARMOUR_MAX } from '../entities/sheet.ts';
import { Random } from '../random.ts';

interface BattleFighter extends Sheet {
  name: string;
  /** At the end. */
  health: number;
}

/** `attacker` and `winner` are indexes into `fighters`. */
export interface Battle {
  fighters: [BattleFighter, BattleFighter];
  blows: { attacker: 0 | 1; damage: number }[];
  winner: 0 | 1;
}

function rollFighter(name: string, random: Random): Character {
  const isWizard = random.roll(2) === 1;
  const sheet: Sheet = {
    class: isWizard ? 'wizard' : 'warrior',
    strength: random.between(STATISTIC_MIN, STATISTIC_MAX),
    intelligence: random.between(STATISTIC_MIN, STATISTIC_MAX),
    armour: random.between(STATISTIC_MIN, isWizard ? WIZARD_ARMOUR_MAX : STATISTIC_MAX),
    maxHealth: STARTING_HEALTH,
  };
  return embody({ name, sheet });
}

function describe({ name, sheet, health }: Character): BattleFighter {
  return { name, ...sheet, health };
}

/** Two random characters, named from `names`, trade plain attacks until one dies. */
export function autoBattle(seed: string, names: readonly string[]): Battle {
  const random = new Random(seed, 'battle');
  const name = random.pick(names);
  const otherName = random.pick(names.filter((other) => other !== name));
  const fighters = [rollFighter(name, random), rollFighter(otherName, random)] as const;
  const blows: Battle['blows'] = [];
  for (let attacker: 0 | 1 = 0; ; attacker = attacker === 0 ? 1 : 0) {
    const target = fighters[attacker === 0 ? 1 : 0];
    const before = target.health;
    const died = fighters[attacker].attack(target);
    blows.push({ attacker, damage: before - target.health });
    if (died) return { fighters: [describe(fighters[0]), describe(fighters[1])], blows, winner: attacker };
  }
}
