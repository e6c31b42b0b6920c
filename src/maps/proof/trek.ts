import type { PlaceWord } from '../../game/adventure/blueprint.ts';
import { MAX_STAMINA } from '../../game/entities/game-entity.ts';
import type { Problem } from '../reading.ts';
import { finding, findingsAt } from './findings.ts';
import { NOWHERE, SIDES } from './terrain.ts';
import type { Trial } from './trial.ts';

/** Whether a place can give health or stamina. The bound is only sound if this is true, so a new word must be added. */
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
} satisfies Record<PlaceWord, boolean>;

/** The most steps that a hero could have left in each cell, if whatever restores anything restored everything. */
function stepsLeft({ terrain, world }: Trial, range: number): Int32Array {
  const left = new Int32Array(terrain.size).fill(NOWHERE);
  const isMonster = (cell: number): boolean => cell !== NOWHERE && world.monster(world.wordAt(cell)) !== undefined;
  const isRelief = (cell: number): boolean => {
    if (RESTORES[world.wordAt(cell)] || isMonster(cell)) return true;
    // A hero can heal in a fight, and then flee to the cell beside it.
    for (let side = 0; side < SIDES; side++) if (isMonster(terrain.beside(cell, side))) return true;
    return false;
  };

  // Spreads from all the reliefs found so far at once, then from those that this came to, and so on.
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

/** The goals that lie past a stretch too long for a class to walk, even from full health and stamina. */
export function findTreks(trial: Trial): Problem[] {
  const { terrain, world, heroClass, stepCost, maxHealth } = trial;
  const range = Math.floor(MAX_STAMINA / stepCost) + Math.floor(maxHealth / world.rules.tuning.exhaustion);
  const left = stepsLeft(trial, range);
  const lost = terrain.goalsLost((cell) => left[cell] !== NOWHERE);
  return findingsAt(world, lost, (cell) => finding(world, 'proof-too-far', cell, { class: heroClass, steps: range }));
}
