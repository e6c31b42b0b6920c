import { z } from 'zod';
import type { GameEvent } from '../../engine/run/events.ts';
import type { Game } from '../../engine/run/game.ts';
import { DIRECTIONS } from '../../engine/run/geometry.ts';

/** A run played again: the game as it ended, and for each action its events and where it left the hero. */
export interface Replayed {
  game: Game;
  turns: { events: GameEvent[]; cell: number }[];
}

const legSchema = z.object({
  walks: z.array(z.object({ direction: z.enum(DIRECTIONS), steps: z.int() })),
  cell: z.int(),
});

/** A stretch of a route: straight walks, and the place at which they end. */
export type RouteLeg = z.infer<typeof legSchema>;

export const routeSchema = z.object({ cells: z.array(z.int()), legs: z.array(legSchema) });

/** Every cell that the hero stood in, in order, and the same way told as legs from one deed to the next. */
export type Route = z.infer<typeof routeSchema>;

export function routeOf({ game, turns }: Replayed): Route {
  const { world } = game.run;
  const cells = [world.start];
  const legs: RouteLeg[] = [];
  let here = world.start;
  let walks: RouteLeg['walks'] = [];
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
