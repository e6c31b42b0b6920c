import { chargesAfter, type Move, movesWith } from '../combat/move.ts';
import { blowOf } from '../combat/round.ts';
import { embody } from '../entities/heroes.ts';
import type { Random } from '../random.ts';
import { choose, type Duel, type OpenDuel, openView, opposite, type Seat } from './duel.ts';
import { type Habits, predict } from './habits.ts';

/** In health: what a charge is worth, and how much luck may tip a close call, so that the partner cannot be read. */
const CHARGE_WORTH = 3;
const WHIM = 3;
/** In health: what ending the duel ahead is worth. */
const VICTORY_WORTH = 30;

function worthOf({ sides }: OpenDuel, seat: Seat, move: Move, reply: Move): number {
  const [me, them] = [sides[seat], sides[opposite(seat)]];
  const mine = { fighter: embody(me.hero), move };
  const theirs = { fighter: embody(them.hero), move: reply };
  const [given, taken] = [blowOf(mine, theirs), blowOf(theirs, mine)];
  const myHealth = me.health - taken.dealt + given.healed;
  const theirHealth = them.health - given.dealt + taken.healed;
  if (Math.min(myHealth, theirHealth) < 0) return Math.sign(myHealth - theirHealth) * VICTORY_WORTH;
  const chargesGained = chargesAfter(move, me.charges) - me.charges - chargesAfter(reply, them.charges) + them.charges;
  return myHealth - me.health - (theirHealth - them.health) + chargesGained * CHARGE_WORTH;
}

/** The sparring partner's move: the best answer to what its opponent's habits suggest. It never sees their choice. */
function partnerMove(duel: OpenDuel, seat: Seat, habits: Habits, random: Random): Move {
  const expected = predict(habits, duel.sides[opposite(seat)]);
  const scored = movesWith(duel.sides[seat].charges).map((move) => ({
    move,
    score:
      expected.reduce((sum, [reply, chance]) => sum + chance * worthOf(duel, seat, move, reply), 0) +
      (random.between(0, 100) / 100) * WHIM,
  }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).move;
}

/** One round of the player, in seat 0, against the partner. Undefined if the player cannot make that move. */
export function sparRound(duel: Duel, move: Move, habits: Habits, random: Random): Duel | undefined {
  const reply = partnerMove(openView(duel), 1, habits, random);
  const chosen = choose(duel, 0, move);
  const played = typeof chosen === 'string' ? chosen : choose(chosen, 1, reply);
  return typeof played === 'string' ? undefined : played;
}
