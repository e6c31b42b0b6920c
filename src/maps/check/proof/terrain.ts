import { STANDARD_SHEETS } from '../../../engine/entities/heroes.ts';
import { loneMap } from '../../../engine/run/adventure.ts';
import { Game } from '../../../engine/run/game.ts';
import { DIRECTIONS } from '../../../engine/run/geometry.ts';
import type { World } from '../../../engine/run/world.ts';
import { Needs, needAt } from './needs.ts';

export const NOWHERE = -1;
export const SIDES = DIRECTIONS.length;

const LOCKED = 1;
const BLOCKED = 2;
const SEALED = 3;
const HIDDEN = 4;

/** The cells that a walk came to. */
interface Flood {
  /** The nearest first. */
  cells: number[];
  /** For each cell, the steps to it, or `NOWHERE`. */
  steps: Int32Array;
  /** For each cell, the one before it on a shortest way, or `NOWHERE`. */
  before: Int32Array;
}

interface FloodRules {
  from?: readonly number[];
  /** By default, whatever a hero with keys to spare can enter. */
  canEnter?: (cell: number) => boolean;
  /** Lets the walk cross a portal as well as take it, which no hero can. */
  crossesPortals?: boolean;
}

/**
 * A map as a graph, in tables that are quick to search. Portals make single steps one-way, but a walk between two
 * cells that are not portals can always be made in reverse, so it is enough to ask what the start leads to.
 */
export class Terrain {
  readonly world: World;
  readonly size: number;
  /** All that a hero can walk to who can open every door, and finds every secret. */
  readonly reach: Flood;
  readonly needs: Needs;
  readonly #neighbours: Int32Array;
  readonly #landings: Int32Array;
  readonly #access: Uint8Array;

  constructor(world: World) {
    this.world = world;
    this.size = world.rows * world.columns;
    this.needs = new Needs(world);
    this.#neighbours = new Int32Array(this.size * SIDES);
    this.#landings = new Int32Array(this.size);
    this.#access = new Uint8Array(this.size);

    const keyless = Game.begin(loneMap(world), [{ name: 'Surveyor', sheet: STANDARD_SHEETS.warrior }], '');
    const keyed = new Game(loneMap(world), { ...keyless.save(), keys: 1 });
    for (let cell = 0; cell < this.size; cell++) {
      const location = keyless.locationAt(cell);
      if (location.obstacle) {
        if (location.isHidden) this.#access[cell] = HIDDEN;
        else if (needAt(world, cell)) this.#access[cell] = SEALED;
        else this.#access[cell] = keyed.locationAt(cell).obstacle ? BLOCKED : LOCKED;
      }
      this.#landings[cell] = this.isPortal(cell) ? world.partnerOf(cell) : cell;
      DIRECTIONS.forEach((direction, side) => {
        this.#neighbours[cell * SIDES + side] = world.neighbour(cell, direction) ?? NOWHERE;
      });
    }
    this.reach = this.flood();
  }

  /** The cell beside another, or `NOWHERE`. A side is an index into `DIRECTIONS`. */
  beside(cell: number, side: number): number {
    return this.#neighbours[cell * SIDES + side] ?? NOWHERE;
  }

  /** Where a hero stands after entering a cell. */
  landing(cell: number): number {
    return this.#landings[cell] ?? cell;
  }

  /** Where a step ends for a hero with keys to spare, or `NOWHERE`. */
  step(cell: number, side: number): number {
    const next = this.beside(cell, side);
    return next === NOWHERE || this.isBlocked(next) ? NOWHERE : this.landing(next);
  }

  isBlocked(cell: number): boolean {
    return this.#access[cell] === BLOCKED;
  }

  /** Whether it is a door that takes a plain key. */
  isDoor(cell: number): boolean {
    return this.#access[cell] === LOCKED;
  }

  /** Whether it is a door that needs a named key, a lever or an item. */
  isSealed(cell: number): boolean {
    return this.#access[cell] === SEALED;
  }

  isSecret(cell: number): boolean {
    return this.#access[cell] === HIDDEN;
  }

  isPortal(cell: number): boolean {
    return this.world.wordAt(cell) === 'portal';
  }

  flood({ from = [this.world.start], canEnter, crossesPortals = false }: FloodRules = {}): Flood {
    const steps = new Int32Array(this.size).fill(NOWHERE);
    const before = new Int32Array(this.size).fill(NOWHERE);
    const queue = [...from];
    for (const cell of from) steps[cell] = 0;
    const arrive = (cell: number, previous: number): void => {
      if (steps[cell] !== NOWHERE) return;
      steps[cell] = (steps[previous] ?? 0) + 1;
      before[cell] = previous;
      queue.push(cell);
    };
    for (const cell of queue) {
      for (let side = 0; side < SIDES; side++) {
        const next = this.beside(cell, side);
        if (next === NOWHERE || (canEnter ? !canEnter(next) : this.isBlocked(next))) continue;
        arrive(this.landing(next), cell);
        if (crossesPortals) arrive(next, cell);
      }
    }
    return { cells: queue, steps, before };
  }

  /** The tasks that a test rules out, and a castle if it rules out every castle. */
  goalsBeyond(isWithin: (cell: number) => boolean): number[] {
    const { world, reach } = this;
    const tasks = world.tasks.filter((cell) => !isWithin(cell)).sort((a, b) => a - b);
    const castles = world.cellsOf('castle');
    const castle = castles.find((cell) => reaches(reach, cell)) ?? castles[0];
    return castle === undefined || castles.some(isWithin) ? tasks : [...tasks, castle];
  }

  /** Like `goalsBeyond`, less the goals that no way leads to in any case. */
  goalsLost(isWithin: (cell: number) => boolean): number[] {
    return this.goalsBeyond(isWithin).filter((cell) => reaches(this.reach, cell));
  }
}

export function reaches({ steps }: Flood, cell: number): boolean {
  return steps[cell] !== NOWHERE;
}

/** The cells of a shortest way, from where the flood began. */
export function wayTo({ before }: Flood, cell: number): number[] {
  const way: number[] = [];
  for (let at = cell; at !== NOWHERE; at = before[at] ?? NOWHERE) way.push(at);
  return way.reverse();
}
