import { MOVES, type Move } from '../../game/combat/move.ts';
import { isAbandoned, type OpenDuel, opposite, type Pair, SEATS, type Seat } from '../../game/duel/duel.ts';
import { moveName } from '../sheets.ts';
import type { Kit } from '../studio.ts';
import { lines } from '../style.ts';

// `names` are escaped already.

/** The last round, in a line of prose and a line of figures. */
export function roundProse(kit: Kit, { sides, result }: OpenDuel, names: Pair<string>): string | undefined {
  const { words } = kit;
  const [first, second] = [sides[0].last, sides[1].last];
  if (!first || !second || isAbandoned(result)) return undefined;
  // The catalogue has each pair of moves once, in the order of MOVES.
  const lead: Seat = MOVES.indexOf(first.move) <= MOVES.indexOf(second.move) ? 0 : 1;
  const [a, b] = lead === 0 ? [first, second] : [second, first];
  const toll = (name: string, taken: number, healed: number): string => words.say('duel-toll', { name, taken, healed });
  const missed = (name: string, move: Move): string =>
    words.say(result ? 'duel-missed-last' : 'duel-missed', { name, move: moveName(kit, move) });
  return lines(
    ...SEATS.map((seat) => sides[seat].missed > 0 && missed(names[seat], (seat === 0 ? first : second).move)),
    words.say(`duel-${a.move}-${b.move}`, { a: names[lead], b: names[opposite(lead)] }),
    `${toll(names[0], second.dealt, first.healed)} ${toll(names[1], first.dealt, second.healed)}`,
  );
}

export function resultProse(
  { words }: Kit,
  { result, round, sides }: OpenDuel,
  names: Pair<string>,
): string | undefined {
  if (!result) return undefined;
  const { winner, by } = result;
  if (winner === undefined) return words.say('duel-drawn', { by });
  const how = sides[winner].health < 0 ? 'both-fall' : by;
  return words.say('duel-won', { by: how, round, winner: names[winner], loser: names[opposite(winner)] });
}
