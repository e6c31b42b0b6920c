import { MAX_STAMINA } from '../../../engine/entities/game-entity.ts';
import type { Run } from '../../../engine/run/run.ts';
import { COSTS } from './budget.ts';
import type { Style } from './styles.ts';
import type { Trial } from './trial.ts';
import type { Visits, VisitTable } from './visits.ts';

/** How far back to look for cells that a leg has itself used up. The real game catches whatever this misses. */
const MEMORY = 24;
/** In steps, so that no door is opened for a trifle. */
const KEY_WORTH = 8;
/** Below this share of full health, walking on without stamina is a last resort. */
export const LOW_HEALTH = 0.6;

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
  /** With the potions in the pack, so it can pass the hero's maximum. */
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

  constructor(trial: Trial, visits: VisitTable, style: Style, keys: KeyPlan) {
    this.#trial = trial;
    this.#visits = visits;
    this.#style = style;
    this.#keys = keys;
    const { carried, potions } = trial.supplies;
    this.#mostHealth = trial.maxHealth + carried * Math.max(0, ...potions.map(({ effects }) => effects.health ?? 0));
  }

  /** Applies a leg's last step to it, and returns its price in steps. Undefined if it cannot or may not be taken. */
  take(run: Run, leg: Leg): number | undefined {
    const { stepCost, maxHealth, world } = this.#trial;
    const { care, thrift } = this.#style;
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

  /** Whether the leg ends at a task, at a key that is wanted, or at a castle that is open. */
  isArrival(run: Run, { before, cell, used, keysFound }: Leg): boolean {
    if (!before) return false;
    if (run.floor.openTasks === 0 && run.world.wordAt(cell) === 'castle') return true;
    if (used === before.used) return false;
    return this.#visits.at(cell)?.isTask || (keysFound > before.keysFound && keysFound <= this.#keys.wanted);
  }

  /** The cells where a leg could end. */
  goals({ floor: { cleared, openTasks } }: Run, keysFound: number): number[] {
    const { world, budget } = this.#trial;
    const keys = keysFound < this.#keys.wanted ? world.cellsOf('key') : [];
    const goals = (openTasks > 0 ? world.tasks : world.cellsOf('castle')).concat(keys);
    budget.spend(goals.length);
    return goals.filter((cell) => !cleared.has(cell));
  }

  /** Whether a cell is open, or a door that may be opened. */
  canEnter({ floor: { cleared } }: Run, cell: number, keysFound: number): boolean {
    const { terrain } = this.#trial;
    return terrain.isDoor(cell) ? cleared.has(cell) || this.#keys.mayOpen(cell, keysFound) : !terrain.isBlocked(cell);
  }

  /** Health, and stamina at a little under the health that it saves. */
  vigourOf({ health, stamina }: Leg): number {
    const { stepCost, world } = this.#trial;
    return health + 0.75 * Math.floor(stamina / stepCost) * world.rules.tuning.exhaustion;
  }
}
