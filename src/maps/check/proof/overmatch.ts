import { heroIn } from '../../../engine/run/solo.ts';
import type { Problem } from '../../read/reading.ts';
import { searchFight } from './fight-search.ts';
import { finding, findingsAt, nameOf } from './findings.ts';
import { reaches, wayTo } from './terrain.ts';
import type { Trial } from './trial.ts';

const WORK_FOR_EACH = 1_000_000;

/** Whether the hero loses even at full health, in all the gear to be had, with the best moves and draws. */
function isUnbeatable(trial: Trial, cell: number): boolean {
  const search = (): boolean => {
    const { gear } = trial.supplies;
    const saved = trial.save(
      trial.visit(cell, { hero: { pack: { ...heroIn(trial.opening).pack, gear, worn: gear } } }),
    );
    // The narrow search only saves time: most monsters fall to it.
    return [2, Number.POSITIVE_INFINITY].every((width) => !searchFight(trial, saved, { width, isLucky: true }));
  };
  return trial.budget.within(WORK_FOR_EACH, search) === true;
}

/** The monsters that a class can never beat, where they are tasks or stand in the way of a goal. */
export function findOvermatch(trial: Trial): Problem[] {
  const { terrain, world, heroClass } = trial;
  const words = Object.keys({ ...world.rules.monsters, ...world.blueprint.monsters });
  const firsts = words.flatMap((word) => world.cellsOf(word).find((cell) => reaches(terrain.reach, cell)) ?? []);
  const unbeatable = firsts.filter((cell) => trial.budget.left > 0 && isUnbeatable(trial, cell));
  if (unbeatable.length === 0) return [];
  if (world.blueprint.goal.includes('monster')) {
    return findingsAt(world, unbeatable, (cell) => finding(world, 'proof-unbeatable', cell, { class: heroClass }));
  }

  const deadly = new Set(unbeatable.map((cell) => world.wordAt(cell)));
  const isDeadly = (cell: number): boolean => deadly.has(world.wordAt(cell));
  const safe = terrain.flood({ canEnter: (cell) => !terrain.isBlocked(cell) && !isDeadly(cell) });
  const lost = terrain.goalsLost((cell) => reaches(safe, cell));
  return findingsAt(world, lost, (cell) => {
    const guard = wayTo(terrain.reach, cell).findLast(isDeadly) ?? cell;
    const values = { class: heroClass, guard: nameOf(world, guard), monster: world.wordAt(guard) };
    return finding(world, 'proof-guarded', cell, values);
  });
}
