import type { Run } from '../../../engine/run/run.ts';
import { COSTS, OutOfBudget } from './budget.ts';
import { type Leg, type LegModel, LOW_HEALTH } from './leg.ts';
import type { Style } from './styles.ts';
import { bottledHealth } from './supplies.ts';
import { NOWHERE, SIDES } from './terrain.ts';
import type { Trial } from './trial.ts';

const MAX_STATES = 600_000;
const MAX_ARRIVALS = 24;
/** In health: what to pay, beyond the style's patience, to find a goal that leaves the hero in fair shape. */
const DETOUR = 25;
/** In steps. */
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
    const [health, stamina, purse] = [hero.health + bottledHealth(run), hero.stamina, actor.pack.purse];
    const start: Leg = { before: undefined, side: 0, cell, health, stamina, purse, keys, keysFound, used: undefined };
    for (const guide of this.#guides(run, keysFound)) {
      const legs = this.#search(run, start, guide);
      if (legs) return legs;
    }
    throw new OutOfBudget('states');
  }

  /** From the cheapest to set up to the surest. Most goals are near, so most legs need only the first. */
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
