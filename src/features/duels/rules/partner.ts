import { chargesAfter, type Move, movesWith } from '../../../engine/combat/move.ts';
import { blowOf } from '../../../engine/combat/round.ts';
import type { Character } from '../../../engine/entities/character.ts';
import { embody } from '../../../engine/entities/heroes.ts';
import type { Random } from '../../../engine/random.ts';
import { choose, type Duel, forBoth, LAST_ROUND, type OpenDuel, openView, type Pair } from './duel.ts';
import { type Habits, predict } from './habits.ts';

const REHEARSALS = 60;

function sumOf(totals: number[], more: (number | undefined)[]): number[] {
  return totals.map((total, index) => total + (more[index] ?? 0));
}

/**
 * A bag of options to draw from, each about as often as is safest against an opponent who would know the bag.
 * `gains[option][reply]` is what an option earns. This is fictitious play: each side in turn answers the other's past.
 */
export function safestMix<T>(options: T[], gains: number[][]): T[] {
  let earned = gains.map((row) => Math.min(...row));
  let conceded = (gains[0] ?? []).map(() => 0);
  return Array.from({ length: REHEARSALS }).flatMap(() => {
    const option = earned.indexOf(Math.max(...earned));
    conceded = sumOf(conceded, gains[option] ?? []);
    const reply = conceded.indexOf(Math.min(...conceded));
    earned = sumOf(
      earned,
      gains.map((row) => row[reply]),
    );
    return options.slice(option, option + 1);
  });
}

/** In health: what a charge is worth, and ending the duel ahead. */
const CHARGE_WORTH = 3;
const VICTORY_WORTH = 30;

/** In health, what a round would gain the partner, who sits in seat 1. */
function worthOf({ sides: [them, me], round }: OpenDuel, fighters: Pair<Character>, move: Move, reply: Move): number {
  const mine = { fighter: fighters[1], move };
  const theirs = { fighter: fighters[0], move: reply };
  const [given, taken] = [blowOf(mine, theirs), blowOf(theirs, mine)];
  const myHealth = me.health - taken.dealt + given.healed;
  const theirHealth = them.health - given.dealt + taken.healed;
  const isOver = Math.min(myHealth, theirHealth) < 0 || round === LAST_ROUND;
  if (isOver) return Math.sign(myHealth - theirHealth) * VICTORY_WORTH;
  const chargesGained = chargesAfter(move, me.charges) - me.charges - chargesAfter(reply, them.charges) + them.charges;
  return myHealth - me.health - (theirHealth - them.health) + chargesGained * CHARGE_WORTH;
}

/**
 * The sparring partner's move. It expects the player to follow their habits as far as those are known, and otherwise
 * to do their worst, so it mixes its moves against a stranger. It never sees their choice.
 */
function partnerMove(duel: OpenDuel, habits: Habits, random: Random): Move {
  const fighters = forBoth((seat) => embody(duel.sides[seat].hero));
  const expected = predict(habits, duel.sides[0]);
  const unexplained = 1 - expected.reduce((sum, [, chance]) => sum + chance, 0);
  const moves = movesWith(duel.sides[1].charges);
  const gains = moves.map((move) => {
    const outcomes = expected.map(([reply, chance]) => ({ chance, worth: worthOf(duel, fighters, move, reply) }));
    const byHabit = outcomes.reduce((sum, { chance, worth }) => sum + chance * worth, 0);
    return outcomes.map(({ worth }) => byHabit + unexplained * worth);
  });
  return random.pick(safestMix(moves, gains));
}

/** One round of the player, in seat 0, against the partner. Undefined if the player cannot make that move. */
export function sparRound(duel: Duel, move: Move, habits: Habits, random: Random): Duel | undefined {
  return roundAgainst(duel, move, partnerMove(openView(duel), habits, random));
}

/** The same against a `reply` that was settled without seeing the move. */
export function roundAgainst(duel: Duel, move: Move, reply: Move): Duel | undefined {
  const chosen = choose(duel, 0, move);
  const played = typeof chosen === 'string' ? chosen : choose(chosen, 1, reply);
  return typeof played === 'string' ? undefined : played;
}
