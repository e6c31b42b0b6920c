import type { Action } from '../../../engine/run/action.ts';
import type { Run } from '../../../engine/run/run.ts';
import { type KeyPlan, type Leg, LegModel, LegSearch } from './leg.ts';
import { Playthrough, SEARCH_ACTION, STEP_ACTIONS, type Win } from './playthrough.ts';
import type { Style } from './styles.ts';
import type { Tactics } from './tactics.ts';
import { NOWHERE, type Terrain } from './terrain.ts';
import type { Trial } from './trial.ts';
import type { VisitTable } from './visits.ts';

/** Distances that tell a good place to end a leg from a bad one. */
export interface Landmarks {
  /** For each cell, the steps from the nearest camp, or `NOWHERE`. */
  camp: Int32Array;
  /** For each cell, the steps from where a tour should end: a castle, or else the furthest task. */
  finish: Int32Array;
}

export function landmarksOf(terrain: Terrain): Landmarks {
  const { world, reach } = terrain;
  const stepsTo = (cell: number): number => reach.steps[cell] ?? NOWHERE;
  const furthest = world.tasks.reduce((best, cell) => (stepsTo(cell) > stepsTo(best) ? cell : best), world.start);
  const castles = world.cellsOf('castle');
  return {
    camp: terrain.flood({ from: world.cellsOf('camp') }).steps,
    finish: terrain.flood({ from: castles.length > 0 ? castles : [furthest] }).steps,
  };
}

/**
 * What clearing a task is worth, in steps. It keeps a tour that fetches spare keys from looking as good as one that
 * clears tasks.
 */
const TASK_WORTH = 10;

interface TourSetting {
  trial: Trial;
  style: Style;
  tactics: Tactics;
  visits: VisitTable;
  landmarks: Landmarks;
  keys: KeyPlan;
  /** Told of each point that a tour comes to alive. */
  onProgress(run: Run): void;
}

/** A tour, between two legs. */
interface Stop {
  play: Playthrough;
  keysFound: number;
  /** In steps: what the tour has achieved, less what it has walked and used up. */
  credit: number;
  /** A hash of the cells used up, whatever their order. */
  history: number;
}

/** A leg that could be walked next, and what is expected of it. */
interface Option extends Omit<Stop, 'play'> {
  from: Stop;
  leg: Leg;
  steps: Action[];
  merit: number;
}

/**
 * A beam search for a whole win, one leg (a walk to the next goal) at a time. Legs are chosen on estimates, and then
 * walked in the real game.
 */
export class Tour {
  readonly #setting: TourSetting;
  readonly #legs: LegSearch;

  constructor(setting: TourSetting) {
    this.#setting = setting;
    const { trial, visits, style, keys } = setting;
    this.#legs = new LegSearch(trial, new LegModel(trial, visits, style, keys), style);
  }

  search(): Win | undefined {
    let beam: Stop[] = [{ play: new Playthrough(this.#setting.trial), keysFound: 0, credit: 0, history: 0 }];
    while (beam.length > 0) {
      const options = beam.flatMap((stop) =>
        this.#legs.from(stop.play.game.run, stop.keysFound).map((leg) => this.#weigh(stop, leg)),
      );
      beam = this.#walkBest(options.sort((a, b) => b.merit - a.merit));
      const winner = beam.find(({ play }) => play.game.outcome === 'won');
      if (winner) return winner.play.asWin();
    }
    return undefined;
  }

  #walkBest(options: Option[]): Stop[] {
    const { style, onProgress } = this.#setting;
    // Copying a game costs as much as its history is long, so a lone tour plays on in place, with no way back.
    const isAlone = style.width === 1;
    const beam: Stop[] = [];
    const taken = new Set<string>();
    for (const { from, leg, steps, keysFound, credit, history } of isAlone ? options.slice(0, 1) : options) {
      const likeness = `${history} ${leg.cell} ${leg.health >> 3} ${leg.stamina >> 5}`;
      if (taken.has(likeness)) continue;
      const play = isAlone ? from.play : from.play.fork();
      if (!this.#walk(play, steps)) continue;
      taken.add(likeness);
      onProgress(play.game.run);
      if (beam.push({ play, keysFound, credit, history }) === style.width) break;
    }
    return beam;
  }

  #walk(play: Playthrough, steps: Action[]): boolean {
    const { trial, tactics, style, keys } = this.#setting;
    const { needs } = trial.terrain;
    const { run } = play.game;
    return steps.every((step) => {
      if (play.game.outcome === 'won') return true;
      tactics.provide(play, style.shops, needs.outstanding(run, keys.needs));
      const next = trial.terrain.beside(run.cell, STEP_ACTIONS.indexOf(step));
      if (trial.terrain.isSecret(next) && !run.floor.cleared.has(next) && !play.play(SEARCH_ACTION)) return false;
      if (!play.play(step) || !tactics.settle(play, style.hasForesight)) return false;
      if (keys.needs.length > 0) for (const purchase of needs.purchases(run, keys.needs)) play.play(purchase);
      return true;
    });
  }

  #weigh(from: Stop, leg: Leg): Option {
    const steps: Action[] = [];
    for (let part = leg; part.before; part = part.before) steps.push(STEP_ACTIONS[part.side] as Action);
    this.#setting.trial.budget.spend(4 + steps.length / 4);
    let { credit, history } = from;
    credit -= steps.length;
    for (let used = leg.used; used; used = used.before) {
      credit += this.#creditFor(used.cell);
      history = (history + Math.imul(used.cell + 1, Math.imul(used.cell + 7, 0x9e3779b1) >>> 7)) | 0;
    }
    const merit = credit + this.#setting.style.care * this.#shapeAfter(leg);
    return { from, leg, steps: steps.reverse(), keysFound: leg.keysFound, credit, history, merit };
  }

  /**
   * What using a cell up is worth. A task's usual health is taken off, since every tour gains or loses it sooner or
   * later.
   */
  #creditFor(cell: number): number {
    const { trial, style, visits, landmarks } = this.#setting;
    const { first, isTask } = visits.at(cell) ?? {};
    if (!first) return 0;
    if (!isTask && trial.terrain.needs.sources.has(cell)) return 0;
    if (!isTask) return -style.care * Math.max(0, Math.min(first.health, style.thrift * trial.maxHealth));
    const usual = first.health + this.#healthFor(first.stamina) / 2;
    return TASK_WORTH + style.sweep * (landmarks.finish[cell] ?? 0) - style.care * usual;
  }

  /** How well off a leg leaves the hero, in health. Below half health, each point lost counts for more. */
  #shapeAfter({ cell, health, stamina }: Leg): number {
    const { trial, style, landmarks } = this.#setting;
    const toCamp = this.#healthFor((landmarks.camp[cell] ?? 0) * trial.stepCost - stamina);
    const atCamp = health - style.homing * Math.max(0, Math.min(toCamp, trial.maxHealth));
    const lack = Math.max(0, trial.maxHealth / 2 - atCamp);
    return atCamp - (lack * lack) / trial.maxHealth + this.#healthFor(stamina) / 2;
  }

  /** The health that it costs to walk as far without stamina. */
  #healthFor(stamina: number): number {
    const { stepCost, world } = this.#setting.trial;
    return (stamina / stepCost) * world.rules.tuning.exhaustion;
  }
}
