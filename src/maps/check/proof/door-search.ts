import type { Random } from '../../../engine/random.ts';
import { type Budget, COSTS, OutOfBudget } from './budget.ts';
import { Access, type Room } from './rooms.ts';

/** Keeps the recursion within the stack. */
const MAX_DEPTH = 1000;

/** Looks for an order of doors in which the keys last until every goal is in reach. It ignores health and stamina. */
export class DoorSearch {
  /** The doors of the order that has come to the most tasks so far. */
  best: Room[] = [];
  #bestTasks = -1;
  readonly #start: Room;
  readonly #tasks: number;
  readonly #needsCastle: boolean;
  readonly #budget: Budget;

  constructor(rooms: readonly Room[], budget: Budget) {
    this.#start = rooms[0] as Room;
    this.#tasks = rooms.reduce((sum, room) => sum + room.tasks, 0);
    this.#needsCastle = rooms.some((room) => room.castles > 0);
    this.#budget = budget;
  }

  /** Undefined if no order works. With `random`, it may find another of the orders that do. */
  solve(random?: Random): Room[] | undefined {
    const access = new Access(this.#start, this.#budget);
    return this.#extend(access, new Set(), 0, random) ? access.opened : undefined;
  }

  /** The order, less the doors that it can do without. */
  trim(order: readonly Room[]): Room[] {
    let needed = [...order];
    for (const door of order.toReversed()) {
      const rest = needed.filter((other) => other !== door);
      if (this.#works(rest)) needed = rest;
    }
    return needed;
  }

  /** Whether some goal is out of reach for as long as this door stays shut, however many keys there are. */
  isUnavoidable(door: Room): boolean {
    const access = new Access(this.#start, this.#budget);
    for (const other of access.doors) if (other !== door) access.open(other);
    return !this.#isDone(access);
  }

  #works(order: readonly Room[]): boolean {
    this.#budget.spend(order.length);
    const access = new Access(this.#start, this.#budget);
    for (const door of order) {
      if (access.tally.keys === 0 || !access.isShut(door)) return false;
      access.open(door);
    }
    return this.#isDone(access);
  }

  #isDone({ tally }: Access): boolean {
    return tally.tasks === this.#tasks && (tally.castles > 0 || !this.#needsCastle);
  }

  #extend(access: Access, tried: Set<string>, depth: number, random?: Random): boolean {
    if (depth > MAX_DEPTH) throw new OutOfBudget('states');
    this.#openFreeDoors(access);
    if (this.#isDone(access)) return true;
    this.#budget.spend(COSTS.remember + 4 * access.opened.length + access.doors.length);
    if (access.tally.tasks > this.#bestTasks) [this.best, this.#bestTasks] = [[...access.opened], access.tally.tasks];
    if (access.tally.keys === 0) return false;

    // What is in reach depends on which doors are open, and not on their order.
    const state = Int32Array.from(access.opened, (door) => door.cell)
      .sort()
      .join();
    if (tried.has(state)) return false;
    tried.add(state);

    const mark = access.mark();
    for (const door of this.#promisingDoors(access, random)) {
      access.open(door);
      if (this.#extend(access, tried, depth + 1, random)) return true;
      access.undo(mark);
    }
    return false;
  }

  /** A door that gives its key back can never be a mistake, so there is no choice to go back to. */
  #openFreeDoors(access: Access): void {
    if (access.tally.keys === 0) return;
    for (const door of access.doors) {
      if (this.#isDone(access)) return;
      if (!access.isShut(door)) continue;
      const mark = access.mark();
      access.open(door);
      if (access.tally.keys < mark.keys) access.undo(mark);
    }
  }

  /** The doors that lead to a goal or to more doors, the best first. */
  #promisingDoors(access: Access, random?: Random): Room[] {
    const mark = access.mark();
    const options = access.doors
      .filter((door) => access.isShut(door))
      .map((door) => {
        access.open(door);
        const { tasks, castles } = access.tally;
        const hasGoal = tasks > mark.tasks || (castles > 0 && mark.castles === 0);
        const promise = (hasGoal ? 2 : 0) + (access.doors.length > mark.doors ? 1 : 0);
        access.undo(mark);
        return { door, promise: promise * (random?.roll(6) ?? 1) };
      });
    return options
      .filter(({ promise }) => promise > 0)
      .sort((a, b) => b.promise - a.promise)
      .map(({ door }) => door);
  }
}
