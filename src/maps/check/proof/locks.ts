import type { Random } from '../../../engine/random.ts';
import type { Problem } from '../../read/reading.ts';
import { type Budget, OutOfBudget } from './budget.ts';
import { DoorSearch } from './door-search.ts';
import { finding, findingsAt, nameOf } from './findings.ts';
import { type Room, roomsOf } from './rooms.ts';
import { reaches, type Terrain, wayTo } from './terrain.ts';

const TRIMMING_WORK = 200_000;

/** Which doors to open, and in what order; or why the keys cannot last. */
export class Locks {
  /** The doors' cells. Undefined if no order was found. */
  readonly order: number[] | undefined;
  /** Not empty only if it is proved that no order works. */
  readonly problems: Problem[] = [];
  readonly #terrain: Terrain;
  readonly #budget: Budget;
  readonly #search: DoorSearch | undefined;

  constructor(terrain: Terrain, budget: Budget) {
    this.#terrain = terrain;
    this.#budget = budget;
    if (terrain.world.cellsOf('door').length === 0) {
      this.order = [];
      return;
    }
    const rooms = roomsOf(terrain);
    const search = new DoorSearch(rooms, budget);
    this.#search = search;
    const order = budget.within(budget.left / 5, () => search.solve());
    if (Array.isArray(order)) this.order = this.#trimmed(search, order);
    else if (order === undefined || this.#hasMoreDoorsThanKeys(search, rooms))
      this.problems = this.#explain(search.best);
  }

  /** Another order that works, if one is soon found. */
  reorder(random: Random): number[] | undefined {
    const search = this.#search;
    if (!search || !this.order) return this.order;
    const order = this.#budget.within(TRIMMING_WORK, () => search.solve(random));
    return Array.isArray(order) ? this.#trimmed(search, order) : this.order;
  }

  #trimmed(search: DoorSearch, order: Room[]): number[] {
    const trimmed = this.#budget.within(TRIMMING_WORK, () => search.trim(order));
    return (trimmed instanceof OutOfBudget ? order : trimmed).map((door) => door.cell);
  }

  /** Settles maps that have too many orders to try, such as thirty cells with a door each and twenty-nine keys. */
  #hasMoreDoorsThanKeys(search: DoorSearch, rooms: Room[]): boolean {
    const keys = rooms.reduce((sum, room) => sum + room.keys, 0);
    const doors = rooms.filter((room) => room.isDoor);
    const count = (): boolean => doors.filter((door) => search.isUnavoidable(door)).length > keys;
    return doors.length > keys && this.#budget.within(this.#budget.left / 10, count) === true;
  }

  #explain(best: Room[]): Problem[] {
    const terrain = this.#terrain;
    const { world } = terrain;
    const opened = new Set(best.map((door) => door.cell));
    const isShut = (cell: number): boolean => terrain.isDoor(cell) && !opened.has(cell);
    const inside = terrain.flood({ canEnter: (cell) => !terrain.isBlocked(cell) && !isShut(cell) });
    const hasKey = world.cellsOf('key').some((cell) => reaches(inside, cell));
    const lost = terrain.goalsLost((cell) => reaches(inside, cell));
    return findingsAt(world, lost, (cell) => {
      const door = wayTo(terrain.reach, cell).findLast(isShut) ?? cell;
      return finding(world, hasKey ? 'proof-too-few-keys' : 'proof-no-key', cell, { door: nameOf(world, door) });
    });
  }
}
