import { locationAt } from '../locations/catalogue.ts';
import { DIRECTIONS, type Direction } from '../run/geometry.ts';
import type { Run } from '../run/run.ts';

/** In steps: how far a prowler can smell at most, and how near the hero one wisp always is. */
const REACH = 12;

/** The open cells that the hero could walk to, and so a mover come from, nearest first and with their steps. */
export function reachOfHero(run: Run, depth: number): Map<number, number> {
  const { world } = run;
  const steps = new Map([[run.cell, 0]]);
  let rim = [run.cell];
  for (let distance = 1; distance <= depth && rim.length > 0; distance++) {
    const inner = rim;
    rim = [];
    for (const cell of inner) {
      for (const direction of DIRECTIONS) {
        const next = world.neighbour(cell, direction);
        if (next === undefined || steps.has(next)) continue;
        // Most cells are plain, and making a location for each would be most of the cost of a beat.
        const location = world.wordAt(next) === 'o' ? undefined : locationAt(run, next);
        if (location && !location.admitsMovers) continue;
        steps.set(next, distance);
        if (!location?.leadsElsewhere) rim.push(next);
      }
    }
  }
  return steps;
}

/** How many steps around the hero the movers need to know about. */
export function reachNeeded({ floor: { movers }, tuning }: Run): number {
  if (movers.some(({ kind }) => kind === 'wisp')) return REACH;
  return movers.some(({ kind }) => kind === 'prowler') ? Math.min(REACH, tuning.prowlerScent) : 0;
}

/** The cells that a projectile would pass, up to a wall, an edge, its range, or a full turn round the map. */
export function lineOfFire(run: Run, from: number, direction: Direction, range: number): number[] {
  const line: number[] = [];
  let cell = run.world.neighbour(from, direction);
  while (cell !== undefined && cell !== from && line.length < range && !locationAt(run, cell).stopsShots) {
    line.push(cell);
    cell = run.world.neighbour(cell, direction);
  }
  return line;
}
