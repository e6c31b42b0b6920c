import { MAX_STAMINA } from '../../../engine/entities/game-entity.ts';
import type { Game } from '../../../engine/run/game.ts';
import { DIRECTIONS, type Direction } from '../../../engine/run/geometry.ts';
import { type Budget, COSTS } from '../proof/budget.ts';

/** The steps that a point of health is worth, and the health that a fight is taken to cost. */
const CARE = 3;
const FIGHT = 10;

/** A walk from the hero's cell, by its last step. */
export interface StoryWay {
  cell: number;
  stamina: number;
  last?: { from: StoryWay; direction: Direction };
}

export function directionsOf(way: StoryWay): Direction[] {
  const directions: Direction[] = [];
  for (let { last } = way; last; last = last.from.last) directions.push(last.direction);
  return directions.reverse();
}

/** Whether entering a cell is a decision of its own, so that no way leads on through it. */
function isStop(game: Game, cell: number): boolean {
  const { world, floor } = game.run;
  const word = world.wordAt(cell);
  if (word === 'door') return !floor.cleared.has(cell) && !world.thingAt(cell)?.needs;
  return word === 'scene' || (word === 'castle' && floor.openTasks === 0);
}

/**
 * The cheapest way to each cell that is more than ground, the nearest first. A cell is entered again if the hero would
 * come to it with more stamina, which is how detours to camps arise. Whether the hero lives is for the game to say.
 */
export function waysFrom(game: Game, budget: Budget): Map<number, StoryWay> {
  const { world, floor, hero, tuning } = game.run;
  const start: StoryWay = { cell: floor.cell, stamina: hero.stamina };
  const ways = new Map<number, StoryWay>();
  const mostStamina = new Map<number, number>();
  const byCost = new Map<number, StoryWay[]>([[0, [start]]]);
  const isBest = ({ cell, stamina }: StoryWay): boolean => stamina > (mostStamina.get(cell) ?? -1);

  const spread = (from: StoryWay, cost: number, direction: Direction): void => {
    const next = world.neighbour(from.cell, direction);
    if (next === undefined) return;
    const location = game.locationAt(next);
    if (location.obstacle && !location.isHidden) return;
    const word = world.wordAt(next);
    const isSpent = from.stamina < hero.stepCost;
    const stamina = word === 'camp' ? MAX_STAMINA : from.stamina - (isSpent ? 0 : hero.stepCost);
    const way = { cell: location.leadsElsewhere ? world.partnerOf(next) : next, stamina, last: { from, direction } };
    if (!isBest(way)) return;
    const harm = location.cleared ? 0 : world.monster(word) ? FIGHT : word === 'trap' ? tuning.trap : 0;
    const total = cost + 1 + CARE * (harm + (isSpent ? tuning.exhaustion : 0));
    if (!byCost.get(total)?.push(way)) byCost.set(total, [way]);
  };

  for (let cost = 0; byCost.size > 0; byCost.delete(cost++)) {
    for (const way of byCost.get(cost) ?? []) {
      if (!isBest(way)) continue;
      budget.spend(3 * COSTS.route);
      // The hero's own cell is left open, as the goal may be to step off it and back on.
      if (way !== start) {
        mostStamina.set(way.cell, way.stamina);
        if (!ways.has(way.cell) && world.wordAt(way.cell) !== 'o') ways.set(way.cell, way);
        if (isStop(game, way.cell)) continue;
      }
      for (const direction of DIRECTIONS) spread(way, cost, direction);
    }
  }
  return ways;
}
