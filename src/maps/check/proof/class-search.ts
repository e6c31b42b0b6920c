import type { Problem } from '../../read/reading.ts';
import { OutOfBudget } from './budget.ts';
import { isSmall, tryEverything } from './exhaustive.ts';
import { finding, nameOf } from './findings.ts';
import type { Landmarks } from './landmarks.ts';
import type { Locks } from './locks.ts';
import { Planner } from './planner.ts';
import type { Win } from './playthrough.ts';
import { reaches } from './terrain.ts';
import type { Trial } from './trial.ts';

/** How the search went for one class. */
export type Outcome = { verdict: 'winnable'; wins: Win[] } | { verdict: 'unwinnable' | 'unknown'; problem: Problem };

/** Where the best tour ended, and the nearest goal that it left. */
function shortfall({ world, terrain, heroClass }: Trial, { progress }: Planner): [number, Problem['values']] {
  const { cell = world.start, openTasks = world.tasks.length, cleared } = progress ?? {};
  const tasks = world.tasks.filter((task) => !cleared?.has(task));
  const goals = tasks.length > 0 ? tasks : world.cellsOf('castle').filter((castle) => reaches(terrain.reach, castle));
  const total = world.tasks.length;
  const values = { class: heroClass, done: total - openTasks, total, last: nameOf(world, cell) };
  return [world.nearest(cell, goals) ?? cell, values];
}

/** Plans tours and, if none wins on a small map, tries every way to play. */
export function searchClass(trial: Trial, landmarks: Landmarks, locks: Locks, allowance: number): Outcome {
  const { budget, world } = trial;
  const canTryAll = isSmall(trial);
  const planner = new Planner(trial, landmarks, locks);
  const end = budget.spent + allowance;
  budget.within(canTryAll ? allowance / 3 : allowance, () => planner.search());
  if (planner.wins.length > 0) return { verdict: 'winnable', wins: planner.wins };

  const result = canTryAll ? budget.within(end - budget.spent, () => tryEverything(trial)) : 'undecided';
  if (typeof result === 'object' && !(result instanceof OutOfBudget)) return { verdict: 'winnable', wins: [result] };

  const [goal, values] = shortfall(trial, planner);
  if (result === 'lost')
    return { verdict: 'unwinnable', problem: finding(world, 'proof-every-way-lost', goal, values) };
  const code = planner.stoppedBy ? (`proof-out-of-${planner.stoppedBy}` as const) : 'proof-stuck';
  return { verdict: 'unknown', problem: finding(world, code, goal, values) };
}
