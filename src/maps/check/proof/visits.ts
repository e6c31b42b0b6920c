import type { Run } from '../../../engine/run/run.ts';
import { heroIn } from '../../../engine/run/solo.ts';
import { Playthrough } from './playthrough.ts';
import { ownWordAt } from './proof.ts';
import { bottledHealth, purchase } from './supplies.ts';
import type { Tactics } from './tactics.ts';
import type { Trial } from './trial.ts';

/** Fights that depend on luck are judged by the mean of this many. */
const SAMPLES = 3;

/** What entering a cell is expected to do to the hero. */
interface Visit {
  health: number;
  stamina: number;
  keys: number;
  /** The health that it takes to live through it. */
  danger: number;
  /** Health in potions, which keeps until it is needed, and the gold that they cost. */
  bottled: number;
  price: number;
}

export interface Visits {
  first: Visit;
  later: Visit;
  isTask: boolean;
  /** Whether the cell is used up by being cleared, or else by being visited. */
  clears: boolean;
}

const NOTHING: Visit = { health: 0, stamina: 0, keys: 0, danger: 0, bottled: 0, price: 0 };

function isNothing(visit: Visit): boolean {
  return Object.values(visit).every((amount) => amount === 0);
}

/** Learns what each map word does by trying it in the real game, so that a new location needs nothing here. */
export class VisitTable {
  readonly #trial: Trial;
  readonly #tactics: Tactics;
  readonly #hasForesight: boolean;
  readonly #byWord = new Map<string, Visits | undefined>();

  constructor(trial: Trial, tactics: Tactics, hasForesight: boolean) {
    this.#trial = trial;
    this.#tactics = tactics;
    this.#hasForesight = hasForesight;
  }

  /** Undefined for a cell that is only ground to cross. */
  at(cell: number): Visits | undefined {
    const { world } = this.#trial;
    if (world.wordAt(cell) === 'o') return undefined;
    const word = ownWordAt(world, cell);
    if (!this.#byWord.has(word)) this.#byWord.set(word, this.#learn(cell));
    return this.#byWord.get(word);
  }

  #learn(cell: number): Visits | undefined {
    const { world, terrain } = this.#trial;
    const isTask = world.taskAt(cell) !== undefined;
    const { visit, run } = this.#try(cell, {});
    const first = run.phase.kind === 'fighting' ? this.#tryFight(cell) : visit;
    const clears = run.phase.kind === 'fighting' || run.floor.cleared.has(cell);
    run.floor.visited.add(cell);
    if (clears) run.floor.cleared.add(cell);
    const later = this.#try(cell, { visited: run.floor.visited.pack(), cleared: run.floor.cleared.pack() }).visit;
    const matters = isTask || terrain.needs.sources.has(cell);
    return !matters && isNothing(first) && isNothing(later) ? undefined : { first, later, isTask, clears };
  }

  /** Enters the cell with no health or stamina, so that nothing it gives is lost to a maximum. */
  #try(cell: number, history: { visited?: number[]; cleared?: number[] }): { visit: Visit; run: Run } {
    const game = this.#trial.visit(cell, { floor: history, hero: { health: 0, stamina: 0 }, keys: 1 });
    const { run } = game;
    if (run.phase.kind === 'exploring') this.#tactics.settle(new Playthrough(this.#trial, game), false);
    const { health, stamina } = run.hero;
    let order = purchase(run);
    while (order && this.#trial.play(game, order)) order = purchase(run);
    const goods = { bottled: bottledHealth(run), price: heroIn(this.#trial.opening).pack.purse - run.actor.pack.purse };
    return { visit: { health, stamina, keys: run.keys - 1, danger: Math.max(0, -health), ...goods }, run };
  }

  #tryFight(cell: number): Visit {
    const { maxHealth, hasLuck } = this.#trial;
    const wins: Visit[] = [];
    for (let turn = 0; turn < (hasLuck ? SAMPLES : 1); turn++) {
      const play = new Playthrough(this.#trial, this.#trial.visit(cell, { hero: { stamina: 0 }, turn: turn * 100 }));
      if (!this.#tactics.settle(play, this.#hasForesight)) continue;
      const { health, stamina } = play.game.run.hero;
      wins.push({ ...NOTHING, health: health - maxHealth, stamina, danger: maxHealth - play.lowestHealth });
    }
    if (wins.length === 0) return { ...NOTHING, health: -maxHealth, danger: maxHealth };
    const mean = (part: keyof Visit): number => Math.round(wins.reduce((sum, win) => sum + win[part], 0) / wins.length);
    return { ...NOTHING, health: mean('health'), stamina: mean('stamina'), danger: mean('danger') };
  }
}
