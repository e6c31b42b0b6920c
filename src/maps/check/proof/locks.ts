import type { Random } from '../../../engine/random.ts';
import type { Problem } from '../../problems.ts';
import { type Budget, COSTS, OutOfBudget } from './budget.ts';
import { needAt } from './needs.ts';
import { cellNameIn, finding, findingsAt } from './proof.ts';
import { NOWHERE, SIDES, type Terrain, wayTo } from './terrain.ts';
import { Access, type Zone, zonesOf } from './zones.ts';

const TRIMMING_WORK = 200_000;

/** Which doors to open, and in what order; or why the keys cannot last. */
export class Locks {
  /** The doors' cells. Undefined if no order was found. */
  readonly order: number[] | undefined;
  /** Empty unless it is proved that no order works. */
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
    const zones = zonesOf(terrain);
    const search = new DoorSearch(zones, budget);
    this.#search = search;
    const order = budget.within(budget.left / 5, () => search.solve());
    if (Array.isArray(order)) this.order = this.#trimmed(search, order);
    else if (order === undefined || this.#hasMoreDoorsThanKeys(search, zones))
      this.problems = this.#explain(search.best);
  }

  /** Another order that works, if one is soon found. */
  reorder(random: Random): number[] | undefined {
    const search = this.#search;
    if (!search || !this.order) return this.order;
    const order = this.#budget.within(TRIMMING_WORK, () => search.solve(random));
    return Array.isArray(order) ? this.#trimmed(search, order) : this.order;
  }

  /** The needs to fetch along with an order of doors. With no order, all of them. */
  needsFor(order: readonly number[] | undefined): string[] {
    const [search, all] = [this.#search, [...this.#terrain.needs.doors.keys()]];
    if (!search || !order || all.length === 0) return all;
    const fewest = this.#budget.within(TRIMMING_WORK, () => search.fewestNeeds(order, all));
    return fewest instanceof OutOfBudget ? all : fewest;
  }

  #trimmed(search: DoorSearch, order: Zone[]): number[] {
    const trimmed = this.#budget.within(TRIMMING_WORK, () => search.trim(order));
    return (trimmed instanceof OutOfBudget ? order : trimmed).map((door) => door.cell);
  }

  /** Settles maps that have too many orders to try, such as thirty cells with a door each and twenty-nine keys. */
  #hasMoreDoorsThanKeys(search: DoorSearch, zones: Zone[]): boolean {
    const keys = zones.reduce((sum, zone) => sum + zone.keys, 0);
    const doors = zones.filter((zone) => zone.isDoor);
    const count = (): boolean => doors.filter((door) => search.isUnavoidable(door)).length > keys;
    return doors.length > keys && this.#budget.within(this.#budget.left / 10, count) === true;
  }

  /** Blames a door's need where even keys to spare would not help, and otherwise the keys. */
  #explain(best: Zone[]): Problem[] {
    const terrain = this.#terrain;
    const { world, needs } = terrain;
    const opened = new Set(best.map((door) => door.cell));
    const withSpareKeys = needs.doors.size > 0 ? this.#stuckWith(() => true) : undefined;
    const keysWouldHelp = !withSpareKeys?.lost.length;
    const { inside, lost, doorBefore } = keysWouldHelp ? this.#stuckWith((door) => opened.has(door)) : withSpareKeys;
    const hasKey = world.cellsOf('key').some((cell) => inside.has(cell) && !world.thingAt(cell));
    const given = new Set([...needs.sources.values()].flat());
    const blamed = lost.map((cell) =>
      needs.doors.size > 0 && terrain.isSealed(doorBefore(cell)) ? doorBefore(cell) : cell,
    );
    return findingsAt(world, [...new Set(blamed)], (cell) => {
      const need = needAt(world, cell);
      if (!need) {
        const door = cellNameIn(world, doorBefore(cell));
        return finding(world, hasKey ? 'proof-too-few-keys' : 'proof-no-key', cell, { door });
      }
      const code = keysWouldHelp ? 'proof-need-locked' : 'proof-need-unreached';
      return finding(world, given.has(need) ? code : 'proof-need-missing', cell, { needs: need });
    });
  }

  /** Where a hero gets to who opens these plain doors, the goals left outside, and the door that keeps each there. */
  #stuckWith(opens: (door: number) => boolean): Stuck {
    const terrain = this.#terrain;
    const { world, needs, reach } = terrain;
    const held = new Set<string | undefined>();
    const isShut = (cell: number): boolean =>
      terrain.isDoor(cell) ? !opens(cell) : terrain.isSealed(cell) && !held.has(needAt(world, cell));
    const inside = new Set([world.start]);
    const met = new Set<number>();
    for (const cell of inside) {
      const gifts = needs.sources.get(cell)?.filter((gift) => !held.has(gift)) ?? [];
      for (const gift of gifts) held.add(gift);
      for (const door of gifts.flatMap((gift) => needs.doors.get(gift) ?? [])) if (met.has(door)) inside.add(door);
      for (let side = 0; side < SIDES; side++) {
        const next = terrain.step(cell, side);
        if (next !== NOWHERE) (isShut(next) ? met : inside).add(next);
      }
    }
    // The last door that the hero has come to, as a need that lies behind it is not itself out of place.
    const isInTheWay = (cell: number): boolean => isShut(cell) && (needs.doors.size === 0 || met.has(cell));
    const doorBefore = (cell: number): number => wayTo(reach, cell).findLast(isInTheWay) ?? cell;
    return { inside, lost: terrain.goalsLost((cell) => inside.has(cell)), doorBefore };
  }
}

interface Stuck {
  inside: Set<number>;
  lost: number[];
  doorBefore(goal: number): number;
}

/** Keeps the recursion within the stack. */
const MAX_DEPTH = 1000;

/** Looks for an order of doors in which the keys last until every goal is in reach. It ignores health and stamina. */
class DoorSearch {
  /** The doors of the order that has come to the most tasks so far. */
  best: Zone[] = [];
  #bestTasks = -1;
  readonly #start: Zone;
  readonly #doors: Map<number, Zone>;
  readonly #tasks: number;
  readonly #needsCastle: boolean;
  readonly #budget: Budget;

  constructor(zones: readonly Zone[], budget: Budget) {
    this.#start = zones[0] as Zone;
    this.#doors = new Map(zones.filter((zone) => zone.isDoor).map((door) => [door.cell, door]));
    this.#tasks = zones.reduce((sum, zone) => sum + zone.tasks, 0);
    this.#needsCastle = zones.some((zone) => zone.castles > 0);
    this.#budget = budget;
  }

  /** Undefined if no order works. With `random`, it may find another of the orders that do. */
  solve(random?: Random): Zone[] | undefined {
    const access = new Access(this.#start, this.#budget);
    return this.#extend(access, new Set(), 0, random) ? access.opened : undefined;
  }

  /** The order, less the doors that it can do without. */
  trim(order: readonly Zone[]): Zone[] {
    let needed = [...order];
    for (const door of order.toReversed()) {
      const rest = needed.filter((other) => other !== door);
      if (this.#works(rest)) needed = rest;
    }
    return needed;
  }

  /** The needs, less those that the order can do without. */
  fewestNeeds(order: readonly number[], needs: readonly string[]): string[] {
    const doors = order.flatMap((cell) => this.#doors.get(cell) ?? []);
    const forgone = new Set<string>();
    for (const need of needs) if (!this.#works(doors, forgone.add(need))) forgone.delete(need);
    return needs.filter((need) => !forgone.has(need));
  }

  /** Whether some goal is out of reach for as long as this door stays shut, however many keys there are. */
  isUnavoidable(door: Zone): boolean {
    const access = new Access(this.#start, this.#budget);
    for (const other of access.doors) if (other !== door) access.open(other);
    return !this.#isDone(access);
  }

  #works(order: readonly Zone[], forgone?: ReadonlySet<string>): boolean {
    this.#budget.spend(order.length);
    const access = new Access(this.#start, this.#budget, forgone);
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

  /**
   * Opens every door with a key behind it. That costs no key in the end, so the search need not try leaving it shut.
   */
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

  /** The doors that lead to a goal, to more doors or to what one needs, the best first. */
  #promisingDoors(access: Access, random?: Random): Zone[] {
    const mark = access.mark();
    const options = access.doors
      .filter((door) => access.isShut(door))
      .map((door) => {
        access.open(door);
        const { tasks, castles } = access.tally;
        const hasGoal = tasks > mark.tasks || (castles > 0 && mark.castles === 0);
        const { doors, sealed, held } = access.mark();
        const leadsOn = doors > mark.doors || sealed > mark.sealed || held > mark.held;
        const promise = (hasGoal ? 2 : 0) + (leadsOn ? 1 : 0);
        access.undo(mark);
        return { door, promise: promise * (random?.roll(6) ?? 1) };
      });
    return options
      .filter(({ promise }) => promise > 0)
      .sort((a, b) => b.promise - a.promise)
      .map(({ door }) => door);
  }
}
