import { type Budget, COSTS } from './budget.ts';
import { needAt } from './needs.ts';
import { NOWHERE, SIDES, type Terrain } from './terrain.ts';

/** A stretch of ground that can be walked freely, or a single door or portal. */
export interface Zone {
  /** One of its cells. */
  cell: number;
  /** Whether it is a door that takes a plain key. */
  isDoor: boolean;
  /** What it takes instead, if it is another kind of door. */
  need: string | undefined;
  /** What it holds that some door needs. */
  gifts: string[];
  keys: number;
  tasks: number;
  castles: number;
  exits: Zone[];
}

/** The zones that can be walked to with keys to spare. The first holds the start. */
export function zonesOf(terrain: Terrain): Zone[] {
  const { world } = terrain;
  const zones: Zone[] = [];
  const zoneAt = new Array<Zone | undefined>(terrain.size);
  const isGround = (cell: number): boolean =>
    !terrain.isDoor(cell) && !terrain.isSealed(cell) && !terrain.isPortal(cell);

  const survey = (first: number): void => {
    const zone: Zone = {
      cell: first,
      isDoor: terrain.isDoor(first),
      need: needAt(world, first),
      gifts: [],
      keys: 0,
      tasks: 0,
      castles: 0,
      exits: [],
    };
    zones.push(zone);
    zoneAt[first] = zone;
    const cells = [first];
    for (const cell of cells) {
      if (world.wordAt(cell) === 'key' && !world.thingAt(cell)) zone.keys++;
      const gifts = terrain.needs.sources.get(cell);
      if (gifts) zone.gifts.push(...gifts);
      if (world.wordAt(cell) === 'castle') zone.castles++;
      if (world.taskAt(cell)) zone.tasks++;
      for (let side = 0; side < SIDES; side++) {
        const next = terrain.step(cell, side);
        if (next === NOWHERE || zoneAt[next] || !isGround(cell) || !isGround(next)) continue;
        zoneAt[next] = zone;
        cells.push(next);
      }
    }
  };

  for (const cell of terrain.reach.cells) if (!zoneAt[cell]) survey(cell);
  zoneAt.forEach((zone, cell) => {
    for (let side = 0; side < SIDES; side++) {
      const next = zoneAt[terrain.step(cell, side)];
      if (next && next !== zone) zone?.exits.push(next);
    }
  });
  for (const zone of zones) zone.exits = [...new Set(zone.exits)];
  return zones;
}

interface Tally {
  /** The keys in hand, not counting those spent on doors. */
  keys: number;
  tasks: number;
  castles: number;
}

/** A moment that `Access` can go back to. */
interface Mark extends Tally {
  entered: number;
  doors: number;
  sealed: number;
  held: number;
}

/**
 * What a hero can walk to as plain doors are opened one by one, picking up everything. The other doors use nothing up,
 * so each opens as soon as its need is held. Openings can be taken back.
 */
export class Access {
  /** Every door that the hero has come to, open or not. */
  readonly doors: Zone[] = [];
  readonly opened: Zone[] = [];
  /** The needs that the hero has come by, in the order found. */
  readonly held: string[] = [];
  tally: Tally = { keys: 0, tasks: 0, castles: 0 };
  readonly #entered: Zone[] = [];
  /** The doors with a need that the hero has come to, open or not. */
  readonly #sealed: Zone[] = [];
  readonly #forgone: ReadonlySet<string> | undefined;
  readonly #states = new Map<Zone, 'shut' | 'entered' | undefined>();
  readonly #budget: Budget;

  /** The hero does without the needs that are `forgone`. */
  constructor(start: Zone, budget: Budget, forgone?: ReadonlySet<string>) {
    this.#forgone = forgone;
    this.#budget = budget;
    this.#enter(start);
  }

  isShut(door: Zone): boolean {
    return this.#states.get(door) === 'shut';
  }

  open(door: Zone): void {
    this.tally.keys--;
    this.opened.push(door);
    this.#enter(door);
  }

  mark(): Mark {
    const { keys, tasks, castles } = this.tally;
    return {
      keys,
      tasks,
      castles,
      entered: this.#entered.length,
      doors: this.doors.length,
      sealed: this.#sealed.length,
      held: this.held.length,
    };
  }

  undo({ entered, doors, sealed, held, keys, tasks, castles }: Mark): void {
    for (const zone of this.#entered.splice(entered)) {
      this.#states.set(zone, zone.isDoor || zone.need ? 'shut' : undefined);
      if (zone.isDoor) this.opened.pop();
    }
    for (const door of this.doors.splice(doors)) this.#states.set(door, undefined);
    for (const door of this.#sealed.splice(sealed)) this.#states.set(door, undefined);
    this.held.length = held;
    this.tally = { keys, tasks, castles };
  }

  #enter(first: Zone): void {
    const queue = [first];
    this.#states.set(first, 'entered');
    for (const zone of queue) {
      this.#budget.spend(COSTS.route * (2 + zone.exits.length));
      this.#entered.push(zone);
      this.tally.keys += zone.keys;
      this.tally.tasks += zone.tasks;
      this.tally.castles += zone.castles;
      for (const next of zone.exits) {
        if (this.#states.get(next)) continue;
        this.#states.set(next, next.isDoor || next.need ? 'shut' : 'entered');
        (next.isDoor ? this.doors : next.need ? this.#sealed : queue).push(next);
      }
      for (const gift of zone.gifts) if (!this.held.includes(gift) && !this.#forgone?.has(gift)) this.held.push(gift);
      if (zone === queue.at(-1) && this.#sealed.length > 0) queue.push(...this.#unseal());
    }
  }

  /** Opens the doors whose need is held, and returns them. */
  #unseal(): Zone[] {
    this.#budget.spend(this.#sealed.length + this.held.length);
    const held = new Set<string | undefined>(this.held);
    const opened = this.#sealed.filter((door) => this.isShut(door) && held.has(door.need));
    for (const door of opened) this.#states.set(door, 'entered');
    return opened;
  }
}
