import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import type { Database, Transaction } from 'better-sqlite3';
import { LOCK_WAIT_MS } from '../sql/driver.ts';
import { StoreUnavailable } from '../store.ts';
import { fromSqliteError, isBusy, LOCK_POLL_MS } from './connection.ts';

const MAX_BATCH = 256;

interface Job {
  /** Does the work, and returns what acknowledges it. */
  apply(): () => void;
  reject(error: unknown): void;
  keys: string[];
  givesUpAt: number;
}

/**
 * Group commit: the writes of one turn of the event loop share a transaction, and so one sync. A batch runs from
 * BEGIN to COMMIT without a pause, so nothing is read or acknowledged before it is durable.
 */
export class WriteQueue {
  readonly #batch: Transaction<(jobs: Job[]) => (() => void)[]>;
  #jobs: Job[] = [];
  #draining: Promise<void> | undefined;

  constructor(database: Database) {
    this.#batch = database.transaction((jobs: Job[]) =>
      jobs.map((job) => {
        try {
          return job.apply();
        } catch (error) {
          if (!database.inTransaction || fromSqliteError(error) instanceof StoreUnavailable) throw error;
          return () => job.reject(error);
        }
      }),
    );
  }

  /** `work` has to undo itself if it throws, as one statement or a savepoint does. `keys` are its documents. */
  add<Result>(work: () => Result, keys: string[] = []): Promise<Result> {
    return new Promise((resolve, reject) => {
      const apply = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      this.#jobs.push({ apply, reject, keys, givesUpAt: performance.now() + LOCK_WAIT_MS });
      this.#draining ??= this.#drain();
    });
  }

  /** Call it before reading a document. It writes any queued change to it first, or the reader's commit would conflict. */
  hurry(key: string): void {
    if (this.#jobs.some(({ keys }, index) => index < MAX_BATCH && keys.includes(key))) this.#flush();
  }

  async idle(): Promise<void> {
    while (this.#draining) await this.#draining;
  }

  async #drain(): Promise<void> {
    let outcome = 'done';
    do {
      await (outcome === 'locked' ? pause(LOCK_POLL_MS) : nextTurn());
      if (this.#jobs.length > 0) outcome = this.#flush();
    } while (this.#jobs.length > 0);
    this.#draining = undefined;
  }

  #flush(): 'done' | 'locked' {
    const jobs = this.#jobs.splice(0, MAX_BATCH);
    try {
      for (const acknowledge of this.#batch.immediate(jobs)) acknowledge();
    } catch (error) {
      const isLocked = isBusy(error);
      const now = performance.now();
      const waiting = [...jobs, ...this.#jobs];
      const failed = isLocked ? waiting.filter(({ givesUpAt }) => givesUpAt <= now) : jobs;
      for (const job of failed) job.reject(fromSqliteError(error));
      this.#jobs = waiting.slice(failed.length);
      if (isLocked) return 'locked';
    }
    return 'done';
  }
}
