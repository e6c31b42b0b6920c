import { DIRECTIONS, type Direction } from '../adventure/geometry.ts';
import type { Journey } from '../adventure/journey.ts';
import { locationAt } from '../locations/catalogue.ts';

const REACH = 12;

/** The cells from which a mover could walk to the hero, nearest first, each with its number of steps. */
export function reachOfHero(journey: Journey): Map<number, number> {
  const steps = new Map([[journey.cell, 0]]);
  for (const [cell, distance] of steps) {
    if (distance === REACH) break;
    for (const direction of DIRECTIONS) {
      const next = journey.world.neighbour(cell, direction);
      if (next !== undefined && !steps.has(next) && locationAt(journey, next).admitsMovers)
        steps.set(next, distance + 1);
    }
  }
  return steps;
}

/** The cells that a projectile would pass, up to a wall, an edge, its range, or a full turn round the map. */
export function lineOfFire(journey: Journey, from: number, direction: Direction, range: number): number[] {
  const line: number[] = [];
  let cell = journey.world.neighbour(from, direction);
  while (cell !== undefined && cell !== from && line.length < range && !locationAt(journey, cell).stopsShots) {
    line.push(cell);
    cell = journey.world.neighbour(cell, direction);
  }
  return line;
}
