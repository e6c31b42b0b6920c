import { z } from 'zod';
import { MOVES, type Move, movesWith } from '../../../engine/combat/move.ts';
import type { OpenDuel } from './duel.ts';

/** How much of an older choice still counts after each new one, so that a change of style is soon noticed. */
const MEMORY = 0.85;
/** How much a situation's own tally outweighs the player's general one. */
const FOCUS = 3;
/** The weight kept back for whatever the player has not shown yet. */
const DOUBT = 2;

/** For each situation, a fading tally of the moves that a player chose in it. */
export const habitsSchema = z.record(z.string(), z.partialRecord(z.enum(MOVES), z.number()));
export type Habits = z.infer<typeof habitsSchema>;

/** What a choice is tallied under: whether the player holds a charge, and what they played last. */
export type Situation = Pick<OpenDuel['sides'][0], 'charges' | 'last'>;

/** The two tallies that a choice in this situation counts in. */
export function keysOf({ charges, last }: Situation): [general: string, particular: string] {
  const general = charges > 0 ? 'charged' : 'spent';
  return [general, `${general} after ${last?.move ?? 'nothing'}`];
}

/** The habits of a player who, in this situation, has just chosen `move`. */
export function learn(habits: Habits, situation: Situation, move: Move): Habits {
  const learnt = { ...habits };
  for (const key of keysOf(situation)) {
    const tally = (each: Move): number => (habits[key]?.[each] ?? 0) * MEMORY + Number(each === move);
    learnt[key] = Object.fromEntries(MOVES.map((each) => [each, Number(tally(each).toFixed(2))]));
  }
  return learnt;
}

/** How far habit speaks for each move that the player could choose now. The chances sum to 0 for a stranger. */
export function predict(habits: Habits, situation: Situation): [move: Move, chance: number][] {
  const [general, particular] = keysOf(situation);
  const weightOf = (move: Move): number => (habits[general]?.[move] ?? 0) + FOCUS * (habits[particular]?.[move] ?? 0);
  const moves = movesWith(situation.charges);
  const total = moves.reduce((sum, move) => sum + weightOf(move), DOUBT);
  return moves.map((move) => [move, weightOf(move) / total]);
}

/** The move that a player leans on, if there is one: what the sparring partner tells them afterwards. */
export function favouriteMove({ charged, spent }: Habits): Move | undefined {
  const tally = (move: Move): number => (charged?.[move] ?? 0) + (spent?.[move] ?? 0);
  const total = MOVES.reduce((sum, move) => sum + tally(move), 0);
  return MOVES.find((move) => tally(move) > total / 2);
}
