import ROT from 'rot-js';
import { locationAt } from '../locations/catalogue.ts';
import type { Journey } from './journey.ts';

/** The cells that the hero sees now: a disc, less what lies behind walls and shut doors. */
export function cellsInSight(journey: Journey): Set<number> {
  const { world, hero } = journey;
  const radius = journey.gear.reduce((sum, gear) => sum + gear.sight, journey.tuning.sight[hero.class]);
  const inSight = new Set<number>();
  const letsLightThrough = (x: number, y: number): boolean => {
    const cell = world.cellAt({ x, y });
    return cell !== undefined && !locationAt(journey, cell).blocksSight;
  };
  new ROT.FOV.PreciseShadowcasting(letsLightThrough).compute(hero.position.x, hero.position.y, radius, (x, y) => {
    const cell = world.cellAt({ x, y });
    const isInDisc = (x - hero.position.x) ** 2 + (y - hero.position.y) ** 2 <= radius * (radius + 1);
    if (cell !== undefined && isInDisc) inSight.add(cell);
  });
  return inSight;
}

/** Lifts the fog from what the hero sees, and returns the cells that are new. */
export function lookAround(journey: Journey): number[] {
  const revealed = [...cellsInSight(journey)].filter((cell) => !journey.seen.has(cell));
  for (const cell of revealed) journey.seen.add(cell);
  return revealed;
}

/** Counts a turn, and returns the cells that it brought out of the fog. */
export function endTurn(journey: Journey): number[] {
  journey.turn++;
  return lookAround(journey);
}
