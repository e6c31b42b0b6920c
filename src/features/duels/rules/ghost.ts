import { MOVES, type Move, movesWith } from '../../../engine/combat/move.ts';
import type { Random } from '../../../engine/random.ts';
import { type Habits, keysOf, type Situation } from './habits.ts';

/** Every tally is halved when this many moves are on record, so that a ghost follows a change of style in the end. */
const LONGEST_RECORD = 400;
/** How many moves' worth of the member's general style fill out the tally of one situation. */
const GENERAL_WORTH = 1;
const GRAIN = 1_000_000;

/** Tallied like habits, but hardly fading: the partner needs a player's last few moves, and a ghost their whole style. */
type Tendencies = Habits;
type Tally = Tendencies[string];

function totalOf(tally: Tally | undefined, moves: readonly Move[] = MOVES): number {
  return moves.reduce((sum, move) => sum + (tally?.[move] ?? 0), 0);
}

function halved(tendencies: Tendencies): Tendencies {
  const halve = (tally: Tally): Tally =>
    Object.fromEntries(MOVES.map((move) => [move, Math.floor((tally[move] ?? 0) / 2)]));
  return Object.fromEntries(Object.entries(tendencies).map(([key, tally]) => [key, halve(tally)]));
}

/** The tendencies of a player who, in this situation, has just chosen `move`. */
export function record(tendencies: Tendencies, situation: Situation, move: Move): Tendencies {
  const recorded = movesRecorded(tendencies) >= LONGEST_RECORD ? halved(tendencies) : { ...tendencies };
  for (const key of keysOf(situation)) recorded[key] = { ...recorded[key], [move]: (recorded[key]?.[move] ?? 0) + 1 };
  return recorded;
}

/** How many moves a ghost would have to go by. */
export function movesRecorded({ charged, spent }: Tendencies): number {
  return totalOf(charged) + totalOf(spent);
}

/** Draws a move as often as the member chose it in the same situation, or in the nearest one on record. */
export function ghostMove(tendencies: Tendencies, situation: Situation, random: Random): Move {
  const moves = movesWith(situation.charges);
  const [general, particular] = keysOf(situation);
  const style = [tendencies[general], tendencies.charged, tendencies.spent].find((tally) => totalOf(tally, moves) > 0);
  if (!style) return random.pick(moves);
  const weightOf = (move: Move): number =>
    (tendencies[particular]?.[move] ?? 0) + (GENERAL_WORTH * (style[move] ?? 0)) / totalOf(style, moves);
  let left = (random.roll(GRAIN) / (GRAIN + 1)) * moves.reduce((sum, move) => sum + weightOf(move), 0);
  for (const move of moves) {
    left -= weightOf(move);
    if (left < 0) return move;
  }
  return random.pick(moves);
}
