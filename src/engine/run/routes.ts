import { locationAt } from '../locations/catalogue.ts';
import { DIRECTIONS, type Direction } from './geometry.ts';
import type { Run } from './run.ts';

/** Keeps the search as cheap on a large map as on a small one. */
const MAX_CELLS = 600;

interface Leg {
  from: number;
  direction?: Direction;
  steps: number;
}

/** The shortest walks from the hero over ground that the player knows. They tell nothing about what is under fog. */
export class Routes {
  readonly #legs: Map<number, Leg>;

  constructor(run: Run) {
    const { world, seen, cell: start } = run.floor;
    this.#legs = new Map([[start, { from: start, steps: 0 }]]);
    for (const [from, { steps }] of this.#legs) {
      if (this.#legs.size >= MAX_CELLS) break;
      if (from !== start && !locationAt(run, from).isThoroughfare) continue;
      for (const direction of DIRECTIONS) {
        const cell = world.neighbour(from, direction);
        if (cell === undefined || this.#legs.has(cell) || !seen.has(cell) || locationAt(run, cell).obstacle) continue;
        this.#legs.set(cell, { from, direction, steps: steps + 1 });
      }
    }
  }

  /** Every cell that can be walked to but the hero's own, nearest first. */
  get ends(): { cell: number; steps: number }[] {
    return [...this.#legs].slice(1).map(([cell, { steps }]) => ({ cell, steps }));
  }

  /** Empty if there is no known way. */
  to(cell: number): Direction[] {
    const path: Direction[] = [];
    for (let leg = this.#legs.get(cell); leg?.direction; leg = this.#legs.get(leg.from)) path.unshift(leg.direction);
    return path;
  }
}
