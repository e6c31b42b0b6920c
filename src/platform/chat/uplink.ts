import { Lanes } from './lanes.ts';
import type { Message } from './message.ts';

/** One quick upload among slow ones may be luck. */
const QUICK_AFTER_SLOW = 3;

/** What all answers share on their way out: how quick uploads have been, and the order of each message's screens. */
export class Uplink {
  readonly #slowMs: number;
  readonly #onUploaded: () => void;
  readonly #lanes = new Lanes();
  readonly #newest = new Map<string, unknown>();
  #uploading = 0;
  /** How many more quick uploads must be seen before the link counts as quick. A process starts with none seen. */
  #quickUploadsNeeded = 1;

  constructor(slowMs: number, onUploaded: () => void) {
    this.#slowMs = slowMs;
    this.#onUploaded = onUploaded;
  }

  get isQuick(): boolean {
    return this.#quickUploadsNeeded === 0;
  }

  get uploading(): number {
    return this.#uploading;
  }

  /** Watches a message being sent. An upload counts as slow as soon as it is, and not only once it ends. */
  async watch<T>({ files }: Message, sending: Promise<T>): Promise<T> {
    if (!files?.length) return sending;
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#quickUploadsNeeded = QUICK_AFTER_SLOW;
    }, this.#slowMs);
    this.#uploading++;
    try {
      const result = await sending;
      if (!isSlow && this.#quickUploadsNeeded > 0) this.#quickUploadsNeeded--;
      return result;
    } finally {
      clearTimeout(timer);
      this.#uploading--;
      this.#onUploaded();
    }
  }

  isShowing(key: string): boolean {
    return this.#lanes.isBusy(key);
  }

  /** Shows the screens of one message in order, and tells each whether a newer one is waiting. */
  async inOrder(key: string, show: (isSuperseded: boolean) => Promise<void>): Promise<void> {
    this.#newest.set(key, show);
    try {
      await this.#lanes.run(key, () => show(this.#newest.get(key) !== show));
    } finally {
      if (this.#newest.get(key) === show) this.#newest.delete(key);
    }
  }
}
