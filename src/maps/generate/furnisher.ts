import type { Random } from '../../game/random.ts';
import type { Recipe } from './recipe.ts';
import type { Floor, Passage, Room } from './rooms.ts';
import { best, Misfit, type Site } from './site.ts';
import type { Ways } from './ways.ts';

const PRIZES = ['start', 'crystal', 'riddle', 'key', 'chest'];
/** In steps: how near to the start a mover may begin, and the least that a pair of portals spans. */
const HEAD_START = 8;
const PORTAL_SPAN = 12;

const times = (count: number, word: string): string[] => Array.from({ length: count }, () => word);
const middle = ({ cells }: Passage): number => cells[Math.floor(cells.length / 2)] ?? 0;

/** Puts everything that a hero meets into rooms that are already dug. */
export class Furnisher {
  readonly #site: Site;
  readonly #ways: Ways;
  readonly #recipe: Recipe;
  readonly #random: Random;
  /** The rooms that can be entered without a key. */
  #rooms: Room[];

  constructor({ site, rooms }: Floor, ways: Ways, recipe: Recipe, random: Random) {
    this.#site = site;
    this.#ways = ways;
    this.#recipe = recipe;
    this.#random = random;
    this.#rooms = rooms.filter((room) => room !== ways.keep);
  }

  furnish(): void {
    const { crystals, riddles, chests, locks, layout } = this.#recipe;
    this.#buildKeep();
    const vaults = locks > 0 && crystals > 0 && this.#lockVault() ? 1 : 0;
    this.#guardShortCuts(locks - vaults);
    this.#site.put('start', this.#random.pick(this.#vacant()));
    if (layout.portals) this.#openPortals();
    // There is a key for each door and none lies behind one, so no order of opening them strands a hero.
    const keys = times(this.#site.cellsOf('door').length, 'key');
    this.#spread(this.#random.shuffle([...keys, ...times(crystals - vaults, 'crystal'), ...times(riddles, 'riddle')]));
    this.#pitchCamps();
    this.#spread(times(chests, 'chest'));
    this.#layTraps();
    this.#releaseMovers();
  }

  #vacant(rooms = this.#rooms): number[] {
    return this.#random.shuffle(rooms.flatMap(({ cells }) => cells).filter((cell) => this.#site.words[cell] === 'o'));
  }

  #isByPassage(cell: number): boolean {
    const { gate, safe, shortCuts } = this.#ways;
    return [gate, ...safe, ...shortCuts].some(({ mouths }) => mouths.includes(cell));
  }

  #buildKeep(): void {
    const { keep, gate } = this.#ways;
    const threshold = gate.mouths[gate.rooms[0] === keep ? 0 : 1];
    this.#site.put('door', middle(gate));
    if (this.#recipe.guardians.length > 0) this.#site.put(this.#random.pick(this.#recipe.guardians), threshold);
    const steps = this.#site.stepsFrom([threshold]);
    const castle = best(this.#vacant([keep]), (cell) => -Math.abs(steps(cell) - 2));
    this.#site.put('castle', castle);
  }

  /** Locks a crystal into a room that has one way in, if there is such a room. */
  #lockVault(): boolean {
    const { gate, safe, shortCuts } = this.#ways;
    const waysInto = (room: Room): Passage[] => [gate, ...safe, ...shortCuts].filter((way) => way.rooms.includes(room));
    const vault = this.#rooms.find((room) => waysInto(room).length === 1);
    if (!vault) return false;
    this.#site.put('door', ...waysInto(vault).map(middle));
    this.#site.put(
      'crystal',
      best(this.#vacant([vault]), (cell) => -this.#site.exits(cell).length),
    );
    this.#rooms = this.#rooms.filter((room) => room !== vault);
    return true;
  }

  /** The two best short cuts cost a fight, and the rest a key or a trap's wound. */
  #guardShortCuts(doors: number): void {
    const guards = this.#random.shuffle(this.#recipe.guards).slice(0, 2);
    const tolls = [...guards, ...times(doors, 'door')];
    for (const [index, way] of this.#ways.shortCuts.entries()) this.#site.put(tolls[index] ?? 'trap', middle(way));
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
    if (steps(far) < PORTAL_SPAN) throw new Misfit('The portals would save little');
    site.put('portal', near, far);
  }

  /** Each goes as far as it can from the others, so that no room is for nothing and the order of visits matters. */
  #spread(words: string[]): void {
    const site = this.#site;
    for (const word of words) {
      const steps = site.stepsFrom(site.cellsOf(...PRIZES));
      const bare = this.#rooms.filter(({ cells }) => !cells.some((cell) => PRIZES.includes(site.words[cell] ?? '')));
      const cells = this.#vacant(bare.length > 0 ? bare : this.#rooms);
      site.put(word, best(cells, steps));
    }
  }

  /** One stands near the castle's door. Each further one goes where it serves the most cells that have none in reach. */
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
      site.put('camp', best(this.#vacant(), served));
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
