import { finishesWithin } from '../platform/runtime/patience.ts';

/** The longest wait in a queue. The transaction ahead may be playing a slow story, or even waiting for this one. */
const PATIENCE_MS = 1000;

/**
 * A queue for each document, joined by transactions whose commits keep conflicting. Without it, a slow transaction
 * could lose for ever to a stream of quick ones. It only orders attempts: document versions still decide what is stored.
 */
export class RightOfWay {
  /** By document: resolves once everyone in its queue has left. */
  readonly #queues = new Map<string, Promise<unknown>>();

  isTaken(key: string): boolean {
    return this.#queues.has(key);
  }

  /** Waits for those ahead in these documents' queues. What it returns has to be called, to let the next go. */
  async take(keys: string[]): Promise<() => void> {
    const ahead = Promise.all(keys.map((key) => this.#queues.get(key)));
    let leave = (): void => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    for (const key of keys) {
      // One that runs out of patience may leave before those ahead, who then keep their place.
      const allLeft = Promise.all([this.#queues.get(key), left]).then(() => {
        if (this.#queues.get(key) === allLeft) this.#queues.delete(key);
      });
      this.#queues.set(key, allLeft);
    }
    await finishesWithin(PATIENCE_MS, ahead);
    return leave;
  }
}
