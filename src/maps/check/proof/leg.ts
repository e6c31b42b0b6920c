import { MAX_STAMINA } from '../../../engine/entities/game-entity.ts';
import { locationAt } from '../../../engine/locations/catalogue.ts';
import type { Run } from '../../../engine/run/run.ts';
import { COSTS, OutOfBudget } from './budget.ts';
import type { Style } from './styles.ts';
import { bottledHealth } from './supplies.ts';
import { NOWHERE, SIDES } from './terrain.ts';
import type { Trial } from './trial.ts';
import type { Visits, VisitTable } from './visits.ts';

/** How far back to look for cells that a leg has itself used up. The real game catches whatever this misses. */
const MEMORY = 24;
/** The steps that opening a door must save to be worth its key. */
const KEY_WORTH = 8;
/** Below this share of full health, walking on without stamina is a last resort. */
const LOW_HEALTH = 0.6;

/** The cells that a leg has used up, the last first. */
interface Used {
  cell: number;
  before: Used | undefined;
}

/** A walk from the hero's cell, as its last step and the state in which the hero is expected to end it. */
export interface Leg {
  before: Leg | undefined;
  side: number;
  cell: number;
  /** It includes the potions in the pack, so it can pass the hero's maximum. */
  health: number;
  stamina: number;
  purse: number;
  keys: number;
  /** Keys picked up since the run began. */
  keysFound: number;
  used: Used | undefined;
}

/** What a tour may do with keys and doors. */
export interface KeyPlan {
  /** How many keys are worth fetching. */
  wanted: number;
  /** The named keys, levers and items that are worth fetching. */
  needs: readonly string[];
  mayOpen(door: number, keysFound: number): boolean;
}

function hasUsed(leg: Leg, cell: number): boolean {
  let used = leg.used;
  for (let count = 0; used && count < MEMORY; count++, used = used.before) if (used.cell === cell) return true;
  return false;
}

/** Estimates what a step will do without playing it, which is many times quicker. */
export class LegModel {
  readonly #trial: Trial;
  readonly #visits: VisitTable;
  readonly #style: Style;
  readonly #keys: KeyPlan;
  /** Full health and a full pack. */
  readonly #mostHealth: number;
  /** The cells in which the leg that is being planned could get a need. */
  #errands: ReadonlySet<number> = new Set();

  constructor(trial: Trial, visits: VisitTable, style: Style, keys: KeyPlan) {
    this.#trial = trial;
    this.#visits = visits;
    this.#style = style;
    this.#keys = keys;
    const { carried, potions } = trial.supplies;
    this.#mostHealth = trial.maxHealth + carried * Math.max(0, ...potions.map(({ effects }) => effects.health ?? 0));
  }

  /** Call it before planning a leg from where the run stands. */
  setOut(run: Run): void {
    const { terrain, budget } = this.#trial;
    if (this.#keys.needs.length === 0) return;
    budget.spend(this.#keys.needs.length + terrain.needs.sources.size);
    this.#errands = terrain.needs.errands(run, this.#keys.needs);
  }

  /** Applies a leg's last step to it, and returns its price in steps. Undefined if it cannot or may not be taken. */
  take(run: Run, leg: Leg): number | undefined {
    const { stepCost, maxHealth, world, terrain } = this.#trial;
    const { care, thrift } = this.#style;
    if (terrain.isSealed(leg.cell) && locationAt(run, leg.cell).obstacle) return undefined;
    if (terrain.isSecret(leg.cell) && !run.floor.cleared.has(leg.cell))
      leg.stamina = Math.max(0, leg.stamina - world.rules.tuning.search);
    const toll = leg.stamina < stepCost ? world.rules.tuning.exhaustion : 0;
    if (toll === 0) leg.stamina -= stepCost;
    leg.health -= toll;
    if (leg.health < 0) return undefined;
    const concern = leg.health < maxHealth * LOW_HEALTH ? 3 * care : care;
    const visits = this.#visits.at(leg.cell);
    if (!visits) return 1 + Math.round(concern * toll);

    this.#trial.budget.spend(COSTS.route);
    const isFresh = this.#isFresh(run, leg, visits);
    const { health, stamina, keys, danger, bottled, price } = isFresh ? visits.first : visits.later;
    // A fight may go better than it did in practice, so one that looks too hard is still left for the game to decide.
    if (leg.health < danger && (leg.health < danger / 2 || !world.monster(world.wordAt(leg.cell)))) return undefined;
    if (keys < 0 && (leg.keys === 0 || !this.#keys.mayOpen(leg.cell, leg.keysFound))) return undefined;

    const gained = Math.max(-leg.health, Math.min(health, Math.max(0, maxHealth - leg.health)));
    leg.health += gained;
    if (bottled > 0 && price <= (this.#style.shops ? leg.purse : 0)) {
      leg.health = Math.min(leg.health + bottled, this.#mostHealth);
      leg.purse -= price;
    }
    leg.stamina = Math.min(MAX_STAMINA, leg.stamina + stamina);
    leg.keys += keys;
    leg.keysFound += Math.max(0, keys);
    if (isFresh) leg.used = { cell: leg.cell, before: leg.used };
    const waste = visits.isTask ? 0 : Math.max(0, -health, Math.min(health, thrift * maxHealth) - gained);
    return 1 + Math.round(concern * toll + care * waste) + (keys < 0 ? KEY_WORTH : 0);
  }

  #isFresh({ floor: { cleared, visited } }: Run, leg: Leg, { clears }: Visits): boolean {
    return !(clears ? cleared : visited).has(leg.cell) && !hasUsed(leg, leg.cell);
  }

  /** Whether the leg ends at a task, at a key or a need that is wanted, or at a castle that is open. */
  isArrival(run: Run, { before, cell, used, keysFound }: Leg): boolean {
    if (!before) return false;
    if (run.floor.openTasks === 0 && run.world.wordAt(cell) === 'castle') return true;
    if (this.#errands.size > 0 && this.#errands.has(cell)) return true;
    if (used === before.used) return false;
    return this.#visits.at(cell)?.isTask || (keysFound > before.keysFound && keysFound <= this.#keys.wanted);
  }

  /** The cells where a leg could end. */
  goals({ floor: { cleared, openTasks } }: Run, keysFound: number): number[] {
    const { world, budget } = this.#trial;
    const keys = keysFound < this.#keys.wanted ? world.cellsOf('key').filter((key) => !world.thingAt(key)) : [];
    const goals = (openTasks > 0 ? world.tasks : world.cellsOf('castle')).concat(keys, [...this.#errands]);
    budget.spend(goals.length);
    return goals.filter((cell) => !cleared.has(cell));
  }

  /** Whether a cell is open, or a door that may be opened. */
  canEnter(run: Run, cell: number, keysFound: number): boolean {
    const { terrain } = this.#trial;
    const { cleared } = run.floor;
    if (terrain.isSealed(cell)) return !locationAt(run, cell).obstacle;
    return terrain.isDoor(cell) ? cleared.has(cell) || this.#keys.mayOpen(cell, keysFound) : !terrain.isBlocked(cell);
  }

  /** One number to compare legs by: health, plus three quarters of the health that the stamina left would save. */
  vigourOf({ health, stamina }: Leg): number {
    const { stepCost, world } = this.#trial;
    return health + 0.75 * Math.floor(stamina / stepCost) * world.rules.tuning.exhaustion;
  }
}

const MAX_STATES = 600_000;
const MAX_ARRIVALS = 24;
/** How much further to search, in points of health, when the nearest goal would leave the hero weak. */
const DETOUR = 25;
/** What a step away from the goals adds to its price, and a step towards them takes off. */
const GENTLE_PULL = 2;

/** What draws a search towards the goals, and how many states to try with it. */
interface Guide {
  states: number;
  /** What to add to a step's price. */
  pull(from: number, to: number): number;
}

function towards(distance: (cell: number) => number, strength: number): Guide['pull'] {
  return (from, to) => Math.round(strength) * Math.sign(distance(to) - distance(from));
}

/**
 * Finds the ways to the next goals, cheapest first. A cell is entered again whenever the hero would come to it in
 * better shape, which is how detours to camps and chests arise.
 */
export class LegSearch {
  readonly #trial: Trial;
  readonly #model: LegModel;
  readonly #style: Style;
  /** The states to spend on looking around, before a goal is found and again after. */
  readonly #nearby: number;
  readonly #vigour: Float32Array;
  /** The search that last wrote each cell's vigour, so that none has to clear the whole map. */
  readonly #stamps: Int32Array;
  #stamp = 0;

  constructor(trial: Trial, model: LegModel, style: Style) {
    this.#trial = trial;
    this.#model = model;
    this.#style = style;
    this.#nearby = 400 + 40 * style.patience;
    this.#vigour = new Float32Array(trial.terrain.size);
    this.#stamps = new Int32Array(trial.terrain.size);
  }

  from(run: Run, keysFound: number): Leg[] {
    const { cell, keys, hero, actor } = run;
    this.#model.setOut(run);
    const [health, stamina, purse] = [hero.health + bottledHealth(run), hero.stamina, actor.pack.purse];
    const start: Leg = { before: undefined, side: 0, cell, health, stamina, purse, keys, keysFound, used: undefined };
    for (const guide of this.#guides(run, keysFound)) {
      const legs = this.#search(run, start, guide);
      if (legs) return legs;
    }
    throw new OutOfBudget('states');
  }

  /** The guides to try, from the cheapest to the surest. Most goals are near, so most legs need only the first. */
  *#guides(run: Run, keysFound: number): Generator<Guide> {
    const { terrain, world, budget } = this.#trial;
    yield { states: this.#nearby, pull: () => 0 };

    const goals = this.#model.goals(run, keysFound);
    const nearest = world.nearest(run.cell, goals) ?? run.cell;
    const asTheCrowFlies = (cell: number): number => world.distance(cell, nearest);
    yield { states: this.#nearby + terrain.size / 16, pull: towards(asTheCrowFlies, GENTLE_PULL) };

    budget.spend(terrain.size * 1.5);
    const { steps } = terrain.flood({
      from: goals,
      canEnter: (cell) => this.#model.canEnter(run, cell, keysFound),
    });
    // The flood began at the goals, so it came out of each portal where the hero would go in.
    const onFoot = (cell: number): number => steps[terrain.landing(cell)] ?? 0;
    yield { states: this.#nearby + terrain.size / 2, pull: towards(onFoot, GENTLE_PULL) };
    yield { states: MAX_STATES, pull: towards(onFoot, GENTLE_PULL + this.#style.care * world.rules.tuning.exhaustion) };
  }

  /** Undefined if it runs out of states before it has come to any goal. */
  #search(run: Run, start: Leg, guide: Guide): Leg[] | undefined {
    const { budget, maxHealth } = this.#trial;
    const { care, patience } = this.#style;
    const byCost = new Map<number, Leg[]>([[0, [start]]]);
    const arrivals: Leg[] = [];
    let limit = Number.POSITIVE_INFINITY;
    let statesLeft = guide.states;
    this.#stamp++;

    for (let cost = 0; byCost.size > 0 && cost <= limit; byCost.delete(cost++)) {
      const legs = byCost.get(cost);
      for (let leg = legs?.pop(); leg; leg = legs?.pop()) {
        budget.spend(COSTS.route);
        if (!this.#isBest(leg)) continue;
        if (--statesLeft < 0) return arrivals.length > 0 ? arrivals : undefined;
        // The hero's own cell is left open, as the goal may be to step off it and back on.
        if (leg !== start) this.#record(leg);
        if (!this.#model.isArrival(run, leg)) {
          this.#spread(run, leg, cost, byCost, guide);
          continue;
        }
        if (arrivals.push(leg) === MAX_ARRIVALS) return arrivals;
        const isFit = leg.health >= Math.min(start.health, maxHealth * LOW_HEALTH);
        limit = Math.min(limit, cost + patience + (isFit ? 0 : DETOUR * care));
        statesLeft = Math.min(statesLeft, this.#nearby);
      }
    }
    return arrivals;
  }

  #spread(run: Run, leg: Leg, cost: number, byCost: Map<number, Leg[]>, guide: Guide): void {
    const { terrain } = this.#trial;
    const { keys, keysFound, used, health, stamina, purse } = leg;
    for (let side = 0; side < SIDES; side++) {
      const cell = terrain.step(leg.cell, side);
      if (cell === NOWHERE) continue;
      const next: Leg = { before: leg, side, cell, health, stamina, purse, keys, keysFound, used };
      const price = this.#model.take(run, next);
      if (price === undefined || !this.#isBest(next)) continue;
      const total = cost + Math.max(0, price + guide.pull(leg.cell, cell));
      const legs = byCost.get(total);
      if (legs) legs.push(next);
      else byCost.set(total, [next]);
    }
  }

  #isBest(leg: Leg): boolean {
    return this.#stamps[leg.cell] !== this.#stamp || this.#model.vigourOf(leg) > (this.#vigour[leg.cell] ?? 0);
  }

  #record(leg: Leg): void {
    this.#stamps[leg.cell] = this.#stamp;
    this.#vigour[leg.cell] = this.#model.vigourOf(leg);
  }
}
