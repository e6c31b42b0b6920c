import { z } from 'zod';
import type { Character } from '../entities/character.ts';
import { MOVES, type Move } from './move.ts';

/** What an Attack gains for catching a Feint. */
const CAUGHT_FEINTING = 8;

/** One side of a round. */
export interface Stance {
  fighter: Character;
  move: Move;
  /** Added to a blow that lands, as by a monster's fury. */
  bonus?: number;
}

export const blowSchema = z.object({ move: z.enum(MOVES), dealt: z.int(), healed: z.int() });

/** What one side did in a round. */
export type Blow = z.infer<typeof blowSchema>;

export function half(damage: number): number {
  return Math.max(1, Math.floor(damage / 2));
}

/** The table of damage: what `mine` deals to `theirs`, after the target's reduction. */
function damageDealt({ fighter, move }: Stance, { fighter: target, move: reply }: Stance): number {
  switch (move) {
    case 'attack': {
      const strike = target.harmFrom(fighter.strike());
      if (reply === 'guard') return half(strike);
      return reply === 'feint' ? strike + CAUGHT_FEINTING : strike;
    }
    case 'guard':
      return reply === 'attack' || reply === 'power' ? target.harmFrom(fighter.counter()) : 0;
    case 'feint':
      return reply === 'attack' ? 0 : target.harmFrom(fighter.feint());
    case 'power': {
      const power = target.harmFrom(fighter.power());
      return reply === 'guard' || reply === 'feint' ? half(power) : power;
    }
  }
}

/** What `mine` would do against `theirs`. Changes nobody. */
export function blowOf(mine: Stance, theirs: Stance): Blow {
  const damage = damageDealt(mine, theirs);
  const dealt = damage > 0 ? damage + (mine.bonus ?? 0) : 0;
  return { move: mine.move, dealt, healed: mine.move === 'power' ? mine.fighter.healingFromPower(dealt) : 0 };
}

/** Lands both moves at once. Damage and healing apply together, so healing can save a fighter who would fall. */
export function playRound(first: Stance, second: Stance): [Blow, Blow] {
  const blows: [Blow, Blow] = [blowOf(first, second), blowOf(second, first)];
  first.fighter.changeHealth(blows[0].healed - blows[1].dealt);
  second.fighter.changeHealth(blows[1].healed - blows[0].dealt);
  return blows;
}
