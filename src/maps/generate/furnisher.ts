import type { Random } from '../../engine/random.ts';
import type { Recipe } from './recipe.ts';
import { type DungeonRoom, type FloorPlan, middle, type Passage, passagesOf, type Ways } from './rooms.ts';
import { best, type Site, UnfitDraft } from './site.ts';

const GUARDS = 2;
/** The steps from the guardian to the castle, where the room allows. */
const LAST_STEPS = 2;

const vacant = (site: Site, room: DungeonRoom): number[] => room.cells.filter((cell) => site.words[cell] === 'o');

function buildKeep(site: Site, { keep, gate }: Ways, guardians: string[], random: Random): void {
  const threshold = gate.mouths[gate.rooms[0] === keep ? 0 : 1];
  site.put('door', middle(gate));
  if (guardians.length > 0) site.put(random.pick(guardians), threshold);
  const steps = site.stepsFrom([threshold]);
  const castle = best(random.shuffle(vacant(site, keep)), (cell) => -Math.abs(steps(cell) - LAST_STEPS));
  site.put('castle', castle);
}

/** Locks a crystal into a room that has one way in, if there is such a room. */
function lockVault(site: Site, rooms: DungeonRoom[], ways: Ways): DungeonRoom | undefined {
  const waysInto = (room: DungeonRoom): Passage[] => passagesOf(ways).filter((way) => way.rooms.includes(room));
  const vault = rooms.find((room) => waysInto(room).length === 1);
  if (!vault) return undefined;
  const door = waysInto(vault).map(middle);
  site.put('door', ...door);
  const deepest = best(vacant(site, vault), site.stepsFrom(door));
  site.put('crystal', deepest);
  return vault;
}

/**
 * Locks the keep and a vault, and gives each short cut its price: a fight, a key or a trap. Returns the rooms left
 * open.
 */
export function placeBarriers({ site, rooms }: FloorPlan, ways: Ways, recipe: Recipe, random: Random): DungeonRoom[] {
  buildKeep(site, ways, recipe.guardians, random);
  const outside = rooms.filter((room) => room !== ways.keep);
  const vault = recipe.locks > 0 ? lockVault(site, outside, ways) : undefined;
  const guards = random.shuffle(recipe.guards).slice(0, GUARDS);
  const prices = recipe.locks > (vault ? 1 : 0) ? [...guards, 'door'] : guards;
  for (const [index, way] of ways.shortCuts.entries()) site.put(prices[index] ?? 'trap', middle(way));
  return outside.filter((room) => room !== vault);
}

const PRIZES = ['start', 'crystal', 'riddle', 'key', 'chest'];
/** In steps: how near to the start a mover may begin, and the least that a pair of portals spans. */
const HEAD_START = 8;
const PORTAL_SPAN = 12;

const times = (count: number, word: string): string[] => Array.from({ length: count }, () => word);

/** Puts the start, prizes, camps and hazards into the rooms that need no key. */
export class Furnisher {
  readonly #site: Site;
  readonly #ways: Ways;
  readonly #recipe: Recipe;
  readonly #random: Random;
  /** The rooms that can be entered without a key. */
  readonly #rooms: DungeonRoom[];

  constructor(site: Site, rooms: DungeonRoom[], ways: Ways, recipe: Recipe, random: Random) {
    this.#site = site;
    this.#ways = ways;
    this.#recipe = recipe;
    this.#random = random;
    this.#rooms = rooms;
  }

  furnish(): void {
    const { crystals, riddles, chests, layout } = this.#recipe;
    this.#placeStart();
    if (layout.portals) this.#openPortals();
    // There is a key for each door and none lies behind one, so no order of opening them strands a hero.
    const keys = times(this.#site.cellsOf('door').length, 'key');
    this.#spread(
      this.#random.shuffle([
        ...keys,
        ...times(crystals - this.#site.cellsOf('crystal').length, 'crystal'),
        ...times(riddles, 'riddle'),
      ]),
    );
    this.#pitchCamps();
    this.#spread(times(chests, 'chest'));
    this.#layTraps();
    this.#releaseMovers();
  }

  #vacant(rooms = this.#rooms): number[] {
    return this.#random.shuffle(rooms.flatMap(({ cells }) => cells).filter((cell) => this.#site.words[cell] === 'o'));
  }

  #isByPassage(cell: number): boolean {
    return passagesOf(this.#ways).some(({ mouths }) => mouths.includes(cell));
  }

  /** In the open, with a choice of ways to go, and some way from every door and guard. */
  #placeStart(): void {
    const site = this.#site;
    const steps = site.stepsFrom([...site.cellsOf('door'), ...this.#ways.shortCuts.map(middle)]);
    const start = best(this.#vacant(), (cell) => Math.min(steps(cell), 4) + site.exits(cell).length);
    site.put('start', start);
  }

  /** A cell that is in nobody's way, as it must be for a portal or a trap. */
  #isAside(cell: number): boolean {
    const site = this.#site;
    const bars = (next: number): boolean => next === cell || !['o', 'camp', ...PRIZES].includes(site.words[next] ?? '');
    const steps = site.stepsFrom(site.cellsOf('start'), bars);
    const others = this.#rooms.flatMap(({ cells }) => cells).filter((next) => !bars(next));
    return !this.#isByPassage(cell) && others.every((next) => Number.isFinite(steps(next)));
  }

  #openPortals(): void {
    const site = this.#site;
    const nooks = this.#vacant().filter((cell) => site.exits(cell).length <= 2 && this.#isAside(cell));
    const near = best(nooks, site.stepsFrom(site.cellsOf('start')));
    const steps = site.stepsFrom([near]);
    const far = best(nooks, steps);
    if (steps(far) < PORTAL_SPAN) throw new UnfitDraft('The portals would save little');
    site.put('portal', near, far);
  }

  /** Each goes as far as it can from the others, so that no room is for nothing and the order of visits matters. */
  #spread(words: string[]): void {
    const site = this.#site;
    for (const word of words) {
      const steps = site.stepsFrom(site.cellsOf(...PRIZES, ...(word === 'key' ? ['door'] : [])));
      const bare = this.#rooms.filter(({ cells }) => !cells.some((cell) => PRIZES.includes(site.words[cell] ?? '')));
      const cells = this.#vacant(bare.length > 0 ? bare : this.#rooms);
      site.put(word, best(cells, steps));
    }
  }

  /**
   * One stands near the castle's door. Each further one goes where it serves the most cells that have none in reach.
   */
  #pitchCamps(): void {
    const site = this.#site;
    const { campReach } = this.#recipe;
    const toGate = site.stepsFrom([middle(this.#ways.gate)]);
    site.put(
      'camp',
      best(this.#vacant(), (cell) => -Math.abs(toGate(cell) - 2)),
    );
    const tolls = this.#ways.shortCuts.map(middle);
    const safeSteps = (from: number[]) => site.stepsFrom(from, (cell) => tolls.includes(cell));
    for (;;) {
      const toCamp = safeSteps(site.cellsOf('camp'));
      const far = this.#rooms
        .flatMap(({ cells }) => cells)
        .filter((cell) => site.isOpen(cell) && toCamp(cell) > campReach);
      if (far.length === 0) return;
      const served = (cell: number): number => {
        const steps = safeSteps([cell]);
        return far.reduce(
          (sum, other) => sum + Math.max(0, 2 * campReach - steps(other)) * Number(steps(other) <= campReach),
          0,
        );
      };
      const camp = best(this.#vacant(), served);
      if (served(camp) === 0) throw new UnfitDraft('A room is too far from any camp');
      site.put('camp', camp);
    }
  }

  /** Traps lie beside prizes, and there is always a way round. */
  #layTraps(): void {
    const site = this.#site;
    const lures = site.cellsOf('chest', 'key', 'crystal');
    for (const lure of this.#random.shuffle(lures)) {
      if (site.cellsOf('trap').length >= this.#recipe.traps) return;
      const cell = this.#vacant().find((each) => site.around(lure).includes(each) && this.#isAside(each));
      if (cell !== undefined) site.put('trap', cell);
    }
  }

  #releaseMovers(): void {
    const site = this.#site;
    const { movers } = this.#recipe;
    const steps = site.stepsFrom(site.cellsOf('start'));
    for (const word of movers) {
      const cells = this.#vacant().filter((cell) => steps(cell) >= HEAD_START && !this.#isByPassage(cell));
      site.put(
        word,
        best(cells, (cell) => site.exits(cell).length),
      );
    }
    if (movers.some((word) => word !== 'wisp'))
      site.put(
        'ammo',
        best(this.#vacant(), (cell) => -Math.abs(steps(cell) - 3)),
      );
  }
}
