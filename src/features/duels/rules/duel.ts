import { z } from 'zod';
import {
  blowSchema,
  chargesAfter,
  MAX_CHARGES,
  MOVES,
  type Move,
  movesWith,
  STARTING_CHARGES,
} from '../../../engine/combat/move.ts';
import { playRound } from '../../../engine/combat/round.ts';
import { embody, type Hero, heroSchema } from '../../../engine/entities/heroes.ts';

export const LAST_ROUND = 15;
const MISSES_TO_FORFEIT = 2;

/** The challenger sits in 0. A seat gives no advantage, as both moves land at once. */
export type Seat = 0 | 1;
export type Pair<T> = [T, T];
export const SEATS: Pair<Seat> = [0, 1];

export function pairOf<T extends z.ZodType>(schema: T): z.ZodTuple<[T, T], null> {
  return z.tuple([schema, schema]);
}

export function forBoth<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

export function opposite(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

const sideSchema = z.object({
  hero: heroSchema,
  health: z.int(),
  charges: z.int().min(0).max(MAX_CHARGES),
  /** Secret until the round is played. */
  choice: z.enum(MOVES).optional(),
  /** Turns missed in a row. */
  missed: z.int().nonnegative(),
  /** What this side did in the last round. */
  last: blowSchema.optional(),
});
type Side = z.infer<typeof sideSchema>;

export const duelSchema = z.object({
  round: z.int().min(1).max(LAST_ROUND),
  sides: pairOf(sideSchema),
  /** Without a winner it is a draw. */
  result: z
    .object({ winner: z.literal(SEATS).optional(), by: z.enum(['fall', 'points', 'yield', 'forfeit']) })
    .optional(),
});
export type Duel = z.infer<typeof duelSchema>;

export type DuelRefusal = 'over' | 'chosen' | 'no-charge';

/** Every duel starts at full health. */
export function beginDuel(heroes: Pair<Hero>): Duel {
  return {
    round: 1,
    sides: forBoth((seat) => ({
      hero: heroes[seat],
      health: heroes[seat].sheet.maxHealth,
      charges: STARTING_CHARGES,
      missed: 0,
    })),
  };
}

function withSide(duel: Duel, seat: Seat, change: Partial<Side>): Duel {
  return { ...duel, sides: forBoth((each) => (each === seat ? { ...duel.sides[each], ...change } : duel.sides[each])) };
}

function healthier([first, second]: Pair<Side>): Seat | undefined {
  if (first.health === second.health) return undefined;
  return first.health > second.health ? 0 : 1;
}

function resolve(duel: Duel, moves: Pair<Move>): Duel {
  const fighters = forBoth((seat) => embody(duel.sides[seat].hero, { health: duel.sides[seat].health }));
  const blows = playRound(...forBoth((seat) => ({ fighter: fighters[seat], move: moves[seat] })));
  const sides = forBoth((seat): Side => {
    const { hero, health, charges, missed } = duel.sides[seat];
    // Health stops at its maximum, so a Queen may gain less than her Power offers.
    const healed = fighters[seat].health - (health - blows[opposite(seat)].dealt);
    return {
      hero,
      missed,
      health: fighters[seat].health,
      charges: chargesAfter(moves[seat], charges),
      last: { ...blows[seat], healed },
    };
  });
  const hasFallen = fighters.some((fighter) => fighter.isDead);
  if (!hasFallen && duel.round < LAST_ROUND) return { round: duel.round + 1, sides };
  return { round: duel.round, sides, result: { winner: healthier(sides), by: hasFallen ? 'fall' : 'points' } };
}

/** Locks in a side's move. The second choice plays the round. */
export function choose(duel: Duel, seat: Seat, move: Move): Duel | DuelRefusal {
  if (duel.result) return 'over';
  if (duel.sides[seat].choice) return 'chosen';
  if (!movesWith(duel.sides[seat].charges).includes(move)) return 'no-charge';
  const chosen = withSide(duel, seat, { choice: move, missed: 0 });
  const [first, second] = chosen.sides;
  return first.choice && second.choice ? resolve(chosen, [first.choice, second.choice]) : chosen;
}

/** Plays `missedMove` for whoever has not chosen. A second miss in a row forfeits; if both forfeit, nobody wins. */
export function timeOut(duel: Duel, missedMove: Move): Duel {
  const sides = forBoth((seat): Side => {
    const side = duel.sides[seat];
    return side.choice ? side : { ...side, missed: side.missed + 1 };
  });
  const present = SEATS.filter((seat) => sides[seat].missed < MISSES_TO_FORFEIT);
  if (present.length < 2) return { ...duel, sides, result: { winner: present[0], by: 'forfeit' } };
  return resolve(
    { ...duel, sides },
    forBoth((seat) => sides[seat].choice ?? missedMove),
  );
}

/** The moves that the sides chose themselves, if a round was played between `before` and `after`. */
export function revealed(before: Duel, after: Duel): Pair<Move | undefined> {
  const wasPlayed = after.result ? !before.result && !isAbandoned(after.result) : after.round > before.round;
  return forBoth((seat) => (wasPlayed && after.sides[seat].missed === 0 ? after.sides[seat].last?.move : undefined));
}

/** Gives the duel to the other side. */
export function concede(duel: Duel, seat: Seat): Duel {
  return { ...duel, result: { winner: opposite(seat), by: 'yield' } };
}

/** A duel as anyone may see it. */
export interface OpenDuel extends Omit<Duel, 'sides'> {
  sides: Pair<Omit<Side, 'choice'> & { hasChosen: boolean }>;
}

/** Says who has chosen, and leaves out what. Screens and the sparring partner get nothing else. */
export function openView(duel: Duel): OpenDuel {
  return {
    ...duel,
    sides: forBoth((seat) => {
      const { choice, ...side } = duel.sides[seat];
      return { ...side, hasChosen: choice !== undefined };
    }),
  };
}

/** Whether a duel was ended by giving up or staying away, so that its last round did not decide it. */
export function isAbandoned(
  result: Duel['result'],
): result is NonNullable<Duel['result']> & { by: 'yield' | 'forfeit' } {
  return result?.by === 'yield' || result?.by === 'forfeit';
}
