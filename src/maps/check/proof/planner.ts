import { Random } from '../../../engine/random.ts';
import type { Run } from '../../../engine/run/run.ts';
import { OutOfBudget } from './budget.ts';
import type { KeyPlan } from './leg.ts';
import type { Locks } from './locks.ts';
import type { Win } from './playthrough.ts';
import { CAREFUL, DIRECT, HASTY, retries, type Style } from './styles.ts';
import { Tactics } from './tactics.ts';
import { type Landmarks, Tour } from './tour.ts';
import type { Trial } from './trial.ts';
import { VisitTable } from './visits.ts';

/** The work to spend on each try at a safer or shorter win, once there is one. */
const POLISHING_WORK = 400_000;

/** The furthest that any tour came. */
interface Progress {
  cell: number;
  openTasks: number;
  /** The cells cleared by then. */
  cleared: Run['floor']['cleared'];
}

/**
 * A door may be opened once as many keys have been found as it takes to open every door of the order up to it.
 * That allows doors out of turn, and still leaves a key for each one that was skipped.
 */
function keeping(order: readonly number[], needs: string[]): KeyPlan {
  const places = new Map(order.map((door, place) => [door, place]));
  return { wanted: order.length, needs, mayOpen: (door, keysFound) => (places.get(door) ?? keysFound) < keysFound };
}

/** Tries tours for one class, in one style after another. */
export class Planner {
  readonly wins: Win[] = [];
  progress: Progress | undefined;
  /** The budget that cut a tour short, if one did. */
  stoppedBy: OutOfBudget['of'] | undefined;
  readonly #trial: Trial;
  readonly #landmarks: Landmarks;
  readonly #locks: Locks;
  readonly #tactics: Tactics;
  readonly #visits: Record<'byTells' | 'foreseen', VisitTable>;

  constructor(trial: Trial, landmarks: Landmarks, locks: Locks) {
    this.#trial = trial;
    this.#landmarks = landmarks;
    this.#locks = locks;
    this.#tactics = new Tactics(trial);
    this.#visits = {
      byTells: new VisitTable(trial, this.#tactics, false),
      foreseen: new VisitTable(trial, this.#tactics, true),
    };
  }

  search(): void {
    const { budget, opening } = this.#trial;
    const random = new Random(opening.seed, 'tours');
    const before = budget.spent;
    this.#attempt(DIRECT, this.#locks.order, budget.left);
    const isCheap = budget.spent - before < POLISHING_WORK / 2;

    for (const style of retries(random)) {
      if (this.wins.length > 0 || budget.left === 0) break;
      this.#attempt(style, this.#locks.reorder(random), budget.left);
    }
    if (this.wins.length === 0 || !isCheap) return;
    for (const style of [CAREFUL, HASTY]) this.#attempt(style, this.#locks.order, POLISHING_WORK);
  }

  #attempt(style: Style, order: readonly number[] | undefined, allowance: number): void {
    const trial = this.#trial;
    const wanted = trial.world.cellsOf('door').filter((door) => trial.terrain.isDoor(door)).length;
    const kept = style.opensAnyDoor ? undefined : order;
    const result = trial.budget.within(allowance, () => {
      trial.budget.spend(trial.terrain.size / 16 + (order?.length ?? 0));
      const needs = this.#locks.needsFor(kept);
      return new Tour({
        trial,
        style,
        tactics: this.#tactics,
        visits: this.#visits[style.hasForesight ? 'foreseen' : 'byTells'],
        landmarks: this.#landmarks,
        keys: kept ? keeping(kept, needs) : { wanted, needs, mayOpen: () => true },
        onProgress: (run) => this.#note(run),
      }).search();
    });
    if (result instanceof OutOfBudget) this.stoppedBy = result.of;
    else if (result) this.wins.push(result);
  }

  #note({ floor: { cell, openTasks, cleared } }: Run): void {
    if (!this.progress || openTasks < this.progress.openTasks) this.progress = { cell, openTasks, cleared };
  }
}
