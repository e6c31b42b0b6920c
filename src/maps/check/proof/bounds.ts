import { MAX_STAMINA } from '../../../engine/entities/game-entity.ts';
import type { PlaceWord } from '../../../engine/run/blueprint.ts';
import { heroIn } from '../../../engine/run/solo.ts';
import type { Problem } from '../../problems.ts';
import { cellNameIn, finding, findingsAt } from './proof.ts';
import { searchFight } from './tactics.ts';
import { NOWHERE, reaches, SIDES, type Terrain, wayTo } from './terrain.ts';
import type { Trial } from './trial.ts';

/**
 * The goals that no way leads to, even with every door open. Each finding says whether a portal, water or a wall is
 * in the way.
 */
export function findBarriers(terrain: Terrain): Problem[] {
  const { world } = terrain;
  const cutOff = terrain.goalsBeyond((cell) => reaches(terrain.reach, cell));
  if (cutOff.length === 0) return [];

  const overPortals = terrain.flood({ crossesPortals: true });
  const overWater = terrain.flood({ canEnter: (cell) => !terrain.isBlocked(cell) || world.wordAt(cell) === 'water' });
  return findingsAt(world, cutOff, (cell) => {
    if (reaches(overPortals, cell)) return finding(world, 'proof-past-portal', cell);
    return finding(world, reaches(overWater, cell) ? 'proof-across-water' : 'proof-walled-off', cell);
  });
}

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
    const values = { class: heroClass, guard: cellNameIn(world, guard), monster: world.wordAt(guard) };
    return finding(world, 'proof-guarded', cell, values);
  });
}

/** Whether a place can give health or stamina. Leaving out one that can would call a winnable map unwinnable. */
const RESTORES: Readonly<Record<string, boolean>> = {
  o: false,
  start: false,
  castle: false,
  crystal: true,
  riddle: true,
  wall: false,
  water: false,
  key: false,
  door: false,
  portal: false,
  camp: true,
  chest: true,
  trap: false,
  merchant: true,
  ammo: false,
  lever: false,
  sign: false,
  secret: false,
  // What a wisp gives is not tied to its cell: see `rangeOf`.
  wisp: false,
  prowler: false,
  spitter: false,
} satisfies Record<PlaceWord, boolean>;

/** The most steps that a hero could have left in each cell, if whatever restores anything restored everything. */
function stepsLeft({ terrain, world }: Trial, range: number): Int32Array {
  const left = new Int32Array(terrain.size).fill(NOWHERE);
  // Beating a monster restores the hero, so its cell counts too.
  const isRelief = (cell: number): boolean =>
    world.monster(world.wordAt(cell)) !== undefined || RESTORES[world.wordAt(cell)] === true;

  // Each pass walks out from the restoring cells that the last pass reached.
  left[world.start] = range;
  for (let reliefs = [world.start]; reliefs.length > 0; ) {
    const queue = reliefs;
    reliefs = [];
    for (const cell of queue) {
      const steps = (left[cell] ?? 0) - 1;
      for (let side = 0; side < SIDES; side++) {
        const next = terrain.step(cell, side);
        if (next === NOWHERE || steps <= (left[next] ?? 0)) continue;
        const restores = left[next] === NOWHERE && isRelief(next);
        left[next] = restores ? range : steps;
        (restores ? reliefs : queue).push(next);
      }
    }
  }
  return left;
}

/** The most steps in a row: on full stamina and health, a pack full of the best potion, and all that wisps give. */
function rangeOf({ world, stepCost, maxHealth, supplies }: Trial): number {
  const { exhaustion } = world.rules.tuning;
  const most = (part: 'health' | 'stamina'): number =>
    supplies.carried * Math.max(0, ...supplies.potions.map((potion) => potion.effects[part] ?? 0));
  const stamina = MAX_STAMINA + supplies.fromWisps + most('stamina');
  return Math.floor(stamina / stepCost) + Math.floor((maxHealth + most('health')) / exhaustion);
}

/** The goals that lie past a stretch too long for a class to walk, even from full health and stamina. */
export function findTreks(trial: Trial): Problem[] {
  const { terrain, world, heroClass, supplies } = trial;
  // Gear can make steps free, and then there is no simple limit to how far a hero can walk.
  if (world.rulebook.effectsOfItems(supplies.gear).some(({ onStep }) => onStep)) return [];
  const range = rangeOf(trial);
  const left = stepsLeft(trial, range);
  const lost = terrain.goalsLost((cell) => left[cell] !== NOWHERE);
  return findingsAt(world, lost, (cell) => finding(world, 'proof-too-far', cell, { class: heroClass, steps: range }));
}
