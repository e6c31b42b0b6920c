import type { Direction } from '../adventure/geometry.ts';
import type { Replayed } from './boards.ts';

/** A stretch of a route: straight walks, and the place at which they end. */
export interface Leg {
  walks: { direction: Direction; steps: number }[];
  cell: number;
}

/** Every cell that the hero stood in, in order, and the same way told as legs from one deed to the next. */
export function routeOf({ game, turns }: Replayed): { cells: number[]; legs: Leg[] } {
  const { world } = game.run;
  const cells = [world.start];
  const legs: Leg[] = [];
  let here = world.start;
  let walks: Leg['walks'] = [];
  const endLeg = (): void => {
    if (walks.length > 0) legs.push({ walks, cell: here });
    walks = [];
  };
  for (const { events, cell } of turns) {
    for (const event of events) {
      if (event.kind === 'cleared' || event.kind === 'rested') endLeg();
      if (event.kind !== 'stepped') continue;
      here = world.neighbour(here, event.direction) ?? here;
      cells.push(here);
      const last = walks.at(-1);
      if (last?.direction === event.direction) last.steps++;
      else walks.push({ direction: event.direction, steps: 1 });
    }
    // A portal or a flight moves the hero without a step.
    if (cell !== here) {
      endLeg();
      here = cell;
      cells.push(here);
    }
  }
  endLeg();
  return { cells, legs };
}
