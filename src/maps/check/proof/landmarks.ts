import { NOWHERE, type Terrain } from './terrain.ts';

/** Distances that tell a good place to end a leg from a bad one. */
export interface Landmarks {
  /** For each cell, the steps from the nearest camp, or `NOWHERE`. */
  camp: Int32Array;
  /** For each cell, the steps from where a tour should end: a castle, or else the furthest task. */
  finish: Int32Array;
}

export function landmarksOf(terrain: Terrain): Landmarks {
  const { world, reach } = terrain;
  const stepsTo = (cell: number): number => reach.steps[cell] ?? NOWHERE;
  const furthest = world.tasks.reduce((best, cell) => (stepsTo(cell) > stepsTo(best) ? cell : best), world.start);
  const castles = world.cellsOf('castle');
  return {
    camp: terrain.flood({ from: world.cellsOf('camp') }).steps,
    finish: terrain.flood({ from: castles.length > 0 ? castles : [furthest] }).steps,
  };
}
