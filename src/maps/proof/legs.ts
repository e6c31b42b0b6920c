import type { Journey } from '../../game/adventure/journey.ts';
import { MAX_STAMINA } from '../../game/entities/game-entity.ts';
import { COSTS, OutOfBudget } from './budget.ts';
import type { Effects, EffectTable } from './effects.ts';
import type { Style } from './styles.ts';
import { NOWHERE, SIDES } from './terrain.ts';
import type { Trial } from './trial.ts';

const MAX_STATES = 700_000;
const MAX_ARRIVALS = 24;
/** How far back to look for cells that a leg has itself used up. The real game catches whatever this misses. */
const MEMORY = 24;
/** In steps, so that no door is opened for a trifle. */
const KEY_WORTH = 8;
/** In health: what to pay, beyond the style's patience, to find a goal that leaves the hero in fair shape. */
const DETOUR = 25;

/** The cells that a leg has used up, the last first. */
export interface Used {
  cell: number;
  before: Used | undefined;
}

/** A walk from the hero's cell, as its last step and the state in which the hero is expected to end it. */
export interface Leg {
  before: Leg | undefined;
  side: number;
  cell: number;
  health: number;
  stamina: number;
  keys: number;
  /** Keys picked up since the run began. */
  keysFound: number;
  used: Used | undefined;
}

/** What a tour may do with keys and doors. */
export interface KeyPlan {
  /** How many keys are worth fetching. */
  wanted: number;
  mayOpen(door: number, keysFound: number): boolean;
}

function hasUsed(leg: Leg, cell: number): boolean {
  let used = leg.used;
  for (let count = 0; used && count < MEMORY; count++, used = used.before) if (used.cell === cell) return true;
  return false;
}

/**
 * Finds the ways to the next goals, cheapest first. A cell is entered again whenever the hero would come to it in
 * better shape, which is how detours to camps and chests arise.
 */
export class LegSearch {
  readonly #trial: Trial;
  readonly #effects: EffectTable;
  readonly #style: Style;
  readonly #keys: KeyPlan;
  readonly #vigour: Float32Array;
  /** The search that last wrote each cell's vigour, so that none has to clear the whole map. */
  readonly #stamps: Int32Array;
  #stamp = 0;

  constructor(trial: Trial, effects: EffectTable, style: Style, keys: KeyPlan) {
    this.#trial = trial;
    this.#effects = effects;
    this.#style = style;
    this.#keys = keys;
    this.#vigour = new Float32Array(trial.terrain.size);
    this.#stamps = new Int32Array(trial.terrain.size);
  }

  from(journey: Journey, keysFound: number): Leg[] {
    const { terrain, budget, maxHealth } = this.#trial;
    const { care, patience } = this.#style;
    const { cell, keys, hero } = journey;
    const { health, stamina } = hero;
    const start: Leg = { before: undefined, side: 0, cell, health, stamina, keys, keysFound, used: undefined };
    const byCost = new Map<number, Leg[]>([[0, [start]]]);
    const arrivals: Leg[] = [];
    let limit = Number.POSITIVE_INFINITY;
    let states = 0;
    this.#stamp++;

    for (let cost = 0; byCost.size > 0 && cost <= limit && arrivals.length < MAX_ARRIVALS; cost++) {
      for (const leg of byCost.get(cost) ?? []) {
        budget.spend(COSTS.route);
        if (!this.#isBest(leg)) continue;
        // The hero's own cell is left open, as the goal may be to step off it and back on.
        if (leg !== start) this.#record(leg);
        if (this.#isArrival(journey, leg)) {
          arrivals.push(leg);
          const isFit = leg.health >= Math.min(health, maxHealth / 2);
          limit = Math.min(limit, cost + patience + (isFit ? 0 : DETOUR * care));
          continue;
        }
        if (++states > MAX_STATES) throw new OutOfBudget('states');
        for (let side = 0; side < SIDES; side++) {
          const to = terrain.step(leg.cell, side);
          if (to === NOWHERE) continue;
          const { keys, keysFound, used, health, stamina } = leg;
          const next: Leg = { before: leg, side, cell: to, health, stamina, keys, keysFound, used };
          const price = this.#take(journey, next);
          if (price === undefined || !this.#isBest(next)) continue;
          const bucket = byCost.get(cost + price);
          if (bucket) bucket.push(next);
          else byCost.set(cost + price, [next]);
        }
      }
      byCost.delete(cost);
    }
    return arrivals;
  }

  /** Applies a leg's last step to it, and returns its price in steps. Undefined if it cannot or may not be taken. */
  #take(journey: Journey, leg: Leg): number | undefined {
    const { stepCost, maxHealth, world } = this.#trial;
    const { care, thrift } = this.#style;
    const toll = leg.stamina < stepCost ? world.rules.tuning.exhaustion : 0;
    if (toll === 0) leg.stamina -= stepCost;
    leg.health -= toll;
    if (leg.health < 0) return undefined;
    const effects = this.#effects.at(leg.cell);
    if (!effects) return 1 + Math.round(care * toll);

    const isFresh = this.#isFresh(journey, leg, effects);
    const { health, stamina, keys, danger } = isFresh ? effects.first : effects.later;
    // A fight may go better than it did in practice, so one that looks too hard is still left for the game to decide.
    if (leg.health < (world.monster(world.wordAt(leg.cell)) ? danger / 2 : danger)) return undefined;
    if (keys < 0 && (leg.keys === 0 || !this.#keys.mayOpen(leg.cell, leg.keysFound))) return undefined;

    const gained = Math.max(-leg.health, Math.min(health, maxHealth - leg.health));
    leg.health += gained;
    leg.stamina = Math.min(MAX_STAMINA, leg.stamina + stamina);
    leg.keys += keys;
    leg.keysFound += Math.max(0, keys);
    if (isFresh) leg.used = { cell: leg.cell, before: leg.used };
    const waste = effects.isTask ? 0 : Math.max(0, -health, Math.min(health, thrift * maxHealth) - gained);
    return 1 + Math.round(care * (toll + waste)) + (keys < 0 ? KEY_WORTH : 0);
  }

  #isFresh({ cleared, visited }: Journey, leg: Leg, { clears }: Effects): boolean {
    return !(clears ? cleared : visited).has(leg.cell) && !hasUsed(leg, leg.cell);
  }

  /** Whether the leg ends at a task, at a key that is wanted, or at a castle that is open. */
  #isArrival(journey: Journey, { before, cell, used, keysFound }: Leg): boolean {
    if (!before) return false;
    if (journey.openTasks === 0 && journey.world.wordAt(cell) === 'castle') return true;
    if (used === before.used) return false;
    return this.#effects.at(cell)?.isTask || (keysFound > before.keysFound && keysFound <= this.#keys.wanted);
  }

  #isBest(leg: Leg): boolean {
    return this.#stamps[leg.cell] !== this.#stamp || this.#vigourOf(leg) > (this.#vigour[leg.cell] ?? 0);
  }

  #record(leg: Leg): void {
    this.#stamps[leg.cell] = this.#stamp;
    this.#vigour[leg.cell] = this.#vigourOf(leg);
  }

  /** Health, and stamina at a little under the health that it saves. */
  #vigourOf({ health, stamina }: Leg): number {
    const { stepCost, world } = this.#trial;
    return health + 0.75 * Math.floor(stamina / stepCost) * world.rules.tuning.exhaustion;
  }
}
