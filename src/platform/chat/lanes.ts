import { setTimeout as pause } from 'node:timers/promises';

/** Keeps a message to five edits in five seconds. The answer to a press is not an edit in Discord's count. */
export const EDIT_GAP_MS = 1000;

type Edit = () => Promise<void>;

/** Runs the edits of each message one at a time. It orders deliveries only: no game state depends on it. */
export class Lanes {
  readonly #gapMs: number;
  readonly #tails = new Map<string, Promise<unknown>>();
  readonly #gaps = new Map<string, Promise<unknown>>();
  readonly #waiting = new Map<string, { edit: Edit; done: Promise<void> }>();

  constructor(gapMs = 0) {
    this.#gapMs = gapMs;
  }

  isBusy(key: string): boolean {
    return this.#tails.has(key);
  }

  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.#tails.get(key) ?? Promise.resolve()).then(work, work);
    this.#tails.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.#tails.get(key) === turn) this.#tails.delete(key);
    }
  }

  /** Like `run`, but not until the gap has passed since the lane's last paced edit ended. */
  pace(key: string, edit: Edit): Promise<void> {
    return this.run(key, async () => {
      await this.#gaps.get(key);
      try {
        await edit();
      } finally {
        if (this.#gapMs > 0)
          this.#gaps.set(
            key,
            pause(this.#gapMs).then(() => this.#gaps.delete(key)),
          );
      }
    });
  }

  /**
   * Like `pace`, but takes the place of an edit that has not begun, so each has to draw the newest state when it runs.
   * All who waited go on when it ends, and only the one whose edit ran hears of a failure.
   */
  async coalesce(key: string, edit: Edit): Promise<void> {
    const slot = this.#waiting.get(key) ?? this.#reserve(key, edit);
    slot.edit = edit;
    await slot.done.catch((error: unknown) => {
      if (slot.edit === edit) throw error;
    });
  }

  #reserve(key: string, edit: Edit): { edit: Edit; done: Promise<void> } {
    const slot = {
      edit,
      done: this.pace(key, (): Promise<void> => {
        this.#waiting.delete(key);
        return slot.edit();
      }),
    };
    this.#waiting.set(key, slot);
    return slot;
  }
}
