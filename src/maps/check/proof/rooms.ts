import { type Budget, COSTS } from './budget.ts';
import { NOWHERE, SIDES, type Terrain } from './terrain.ts';

/** A stretch of ground that can be walked freely, or a single door or portal. */
export interface Room {
  /** One of its cells. */
  cell: number;
  isDoor: boolean;
  keys: number;
  tasks: number;
  castles: number;
  exits: Room[];
}

/** The rooms that can be walked to with keys to spare. The first holds the start. */
export function roomsOf(terrain: Terrain): Room[] {
  const { world } = terrain;
  const rooms: Room[] = [];
  const roomAt = new Array<Room | undefined>(terrain.size);
  const isGround = (cell: number): boolean => !terrain.isDoor(cell) && !terrain.isPortal(cell);

  const survey = (first: number): void => {
    const room: Room = { cell: first, isDoor: terrain.isDoor(first), keys: 0, tasks: 0, castles: 0, exits: [] };
    rooms.push(room);
    roomAt[first] = room;
    const cells = [first];
    for (const cell of cells) {
      if (world.wordAt(cell) === 'key') room.keys++;
      if (world.wordAt(cell) === 'castle') room.castles++;
      if (world.taskAt(cell)) room.tasks++;
      for (let side = 0; side < SIDES; side++) {
        const next = terrain.step(cell, side);
        if (next === NOWHERE || roomAt[next] || !isGround(cell) || !isGround(next)) continue;
        roomAt[next] = room;
        cells.push(next);
      }
    }
  };

  for (const cell of terrain.reach.cells) if (!roomAt[cell]) survey(cell);
  roomAt.forEach((room, cell) => {
    for (let side = 0; side < SIDES; side++) {
      const next = roomAt[terrain.step(cell, side)];
      if (next && next !== room) room?.exits.push(next);
    }
  });
  for (const room of rooms) room.exits = [...new Set(room.exits)];
  return rooms;
}

interface Tally {
  /** Those in hand. */
  keys: number;
  tasks: number;
  castles: number;
}

/** A moment that `Access` can go back to. */
export interface Mark extends Tally {
  entered: number;
  doors: number;
}

/** What a hero can walk to as doors are opened one by one, picking up every key. Openings can be taken back. */
export class Access {
  /** Every door that the hero has come to, open or not. */
  readonly doors: Room[] = [];
  readonly opened: Room[] = [];
  tally: Tally = { keys: 0, tasks: 0, castles: 0 };
  readonly #entered: Room[] = [];
  readonly #states = new Map<Room, 'shut' | 'entered' | undefined>();
  readonly #budget: Budget;

  constructor(start: Room, budget: Budget) {
    this.#budget = budget;
    this.#enter(start);
  }

  isShut(door: Room): boolean {
    return this.#states.get(door) === 'shut';
  }

  open(door: Room): void {
    this.tally.keys--;
    this.opened.push(door);
    this.#enter(door);
  }

  mark(): Mark {
    const { keys, tasks, castles } = this.tally;
    return { keys, tasks, castles, entered: this.#entered.length, doors: this.doors.length };
  }

  undo({ entered, doors, keys, tasks, castles }: Mark): void {
    for (const room of this.#entered.splice(entered)) {
      this.#states.set(room, room.isDoor ? 'shut' : undefined);
      if (room.isDoor) this.opened.pop();
    }
    for (const door of this.doors.splice(doors)) this.#states.set(door, undefined);
    this.tally = { keys, tasks, castles };
  }

  #enter(first: Room): void {
    const queue = [first];
    this.#states.set(first, 'entered');
    for (const room of queue) {
      this.#budget.spend(COSTS.route * (2 + room.exits.length));
      this.#entered.push(room);
      this.tally.keys += room.keys;
      this.tally.tasks += room.tasks;
      this.tally.castles += room.castles;
      for (const next of room.exits) {
        if (this.#states.get(next)) continue;
        this.#states.set(next, next.isDoor ? 'shut' : 'entered');
        (next.isDoor ? this.doors : queue).push(next);
      }
    }
  }
}
