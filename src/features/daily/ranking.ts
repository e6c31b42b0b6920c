import { z } from 'zod';
import { daysAfter } from '../../core/calendar.ts';
import { HERO_CLASSES } from '../../engine/entities/sheet.ts';
import type { Game } from '../../engine/run/game.ts';

/** Above any count of turns, so that every win ranks above every loss. */
const WIN_SCORE = 1_000_000_000;

export const dailyResultSchema = z.object({
  day: z.string(),
  class: z.enum(HERO_CLASSES),
  outcome: z.enum(['won', 'fallen', 'abandoned']),
  turns: z.int(),
  par: z.int(),
  tasks: z.object({ done: z.int(), all: z.int() }),
  points: z.int(),
});

/** How a person's counted attempt at a day's dungeon ended. It says nothing of what lies where. */
export type DailyResult = z.infer<typeof dailyResultSchema>;

export const streakSchema = z.object({ days: z.int(), last: z.string() });

/** Days in a row on which the counted attempt was played to its end, and the last of them. */
type Streak = z.infer<typeof streakSchema>;

/** The result of an attempt that ends here. One that is neither won nor lost has been given up. */
export function resultOf({ run, outcome }: Game, day: string, par: number): DailyResult {
  const { world, turn: turns, floor, hero } = run;
  const worth = run.tuning.dailyPoints;
  const tasks = { done: world.tasks.length - floor.openTasks, all: world.tasks.length };
  const points =
    outcome === 'won' ? worth.win + (worth.par * par) / turns : (worth.tasks * tasks.done) / Math.max(1, tasks.all);
  return { day, class: hero.class, outcome: outcome ?? 'abandoned', turns, par, tasks, points: Math.round(points) };
}

/** An attempt that was given up with no task done stands on no board. */
export function isRanked({ outcome, tasks }: DailyResult): boolean {
  return outcome !== 'abandoned' || tasks.done > 0;
}

/** What orders a day's board: wins by fewest turns, and then the rest by points. */
export function scoreOf({ outcome, turns, points }: DailyResult): number {
  return outcome === 'won' ? WIN_SCORE - turns : points;
}

/** The streak with one more day's result. Falling keeps it going, and giving up does not. */
export function streakAfter(before: Streak | undefined, { day, outcome }: DailyResult): Streak {
  if (outcome === 'abandoned') return { days: 0, last: day };
  return { days: before?.last === daysAfter(day, -1) ? before.days + 1 : 1, last: day };
}

/** A person's result as their screens show it, in one server. */
export interface DailyReport {
  result: DailyResult;
  /** As it stood after this result. */
  streak: number;
  /** On the server's board for that day, once it has been entered there. */
  place: number | undefined;
  entrants: number;
  isShared: boolean;
  isToday: boolean;
}
