import type { Bot } from './frontend.ts';

/** Enough to share a commit, and few enough that their answers leave before the next are begun. */
const ADMITTED_AT_ONCE = 24;
/** A queue this long, or a wait this long, could with pictures grow past Discord's three seconds. */
const LONG_QUEUE = 100;
const LONG_WAIT_MS = 400;

/**
 * Lets a flood of requests in a few at a time, in order. Begun all at once, they would all be answered at the very
 * end, each on a connection of its own. It does not wait for answers, so a slow Discord holds nobody up here.
 */
export class Turnstile {
  readonly #now: () => number;
  readonly #queue: { since: number; admit(): void }[] = [];
  #behindUntil = 0;

  constructor(now = (): number => performance.now()) {
    this.#now = now;
  }

  /** Whether requests come faster than they are answered. */
  get isBehind(): boolean {
    return this.#queue.length > LONG_QUEUE || this.#now() < this.#behindUntil;
  }

  guard(bot: Bot): Bot {
    return { ...bot, handle: (request, responder) => this.#pass().then(() => bot.handle(request, responder)) };
  }

  #pass(): Promise<void> {
    return new Promise((admit) => {
      if (this.#queue.push({ since: this.#now(), admit }) === 1) setImmediate(() => this.#admitSome());
    });
  }

  #admitSome(): void {
    const now = this.#now();
    for (const { since, admit } of this.#queue.splice(0, ADMITTED_AT_ONCE)) {
      if (now - since > LONG_WAIT_MS) this.#behindUntil = now + LONG_WAIT_MS;
      admit();
    }
    if (this.#queue.length > 0) setImmediate(() => this.#admitSome());
  }
}
