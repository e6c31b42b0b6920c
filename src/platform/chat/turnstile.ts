import type { Bot, Responder } from './frontend.ts';
import { Lanes } from './lanes.ts';
import type { Message } from './message.ts';
import { refuse } from './press-limit.ts';
import { type Patience, PunctualResponder } from './punctual.ts';
import { type Request, screenOf } from './request.ts';
import { Uplink } from './uplink.ts';

export interface TurnstileLimits extends Patience {
  /** With more than this many waiting, all of them are acknowledged at once. */
  longQueue: number;
  /** Nobody is let in while this many are being worked out, or while this many answers are uploading. */
  mostAtWork: number;
  mostUploading: number;
  /** Beyond this many unfinished requests, one more is refused. */
  mostUnfinished: number;
}

/** The times leave a second of Discord's three for the request's way here and the acknowledgement's way back. */
export const LIMITS: TurnstileLimits = {
  overdueMs: 1000,
  rescueMs: 2000,
  longQueue: 50,
  mostAtWork: 64,
  mostUploading: 256,
  mostUnfinished: 10_000,
};

/** Enough to share a commit, and few enough that their answers leave before the next are begun. */
const ADMITTED_AT_ONCE = 24;
/** Until uploads are known to be quick the process may be cold, when a few screens can hold up even its timers. */
const LONG_QUEUE_WHILE_SLOW = 4;

type Refusal = (request: Request, why: 'too-busy' | 'restarting') => Message;

/** Sees that every request is acknowledged in time, and lets a flood of them in to the bot a few at a time, in order. */
export class Turnstile {
  readonly #bot: Bot;
  readonly #refusal: Refusal;
  readonly #limits: TurnstileLimits;
  readonly #uplink: Uplink;
  readonly #screens = new Lanes();
  readonly #queue: { responder: PunctualResponder; admit(): void }[] = [];
  #unfinished = 0;
  #atWork = 0;
  #acknowledging = 0;
  /** How many have joined the queue since it was last acknowledged. */
  #newcomers = 0;
  #isAdmitting = false;
  #isClosed = false;

  constructor(bot: Bot, refusal: Refusal, limits: Partial<TurnstileLimits> = {}) {
    this.#bot = bot;
    this.#refusal = refusal;
    this.#limits = { ...LIMITS, ...limits };
    this.#uplink = new Uplink(this.#limits.overdueMs, () => this.#admitSoon());
  }

  async handle(request: Request, direct: Responder): Promise<void> {
    if (this.#unfinished >= this.#limits.mostUnfinished) return this.#refuse(request, direct, 'too-busy');
    // Suggestions and modals cannot follow an acknowledgement, so they go ahead of the queue.
    const canWait = request.input.kind !== 'autocomplete' && !this.#bot.opensModal?.(request);
    let onAnswer = (): void => {};
    const answered = new Promise<void>((resolve) => {
      onAnswer = resolve;
    });
    const around = { uplink: this.#uplink, patience: this.#limits, canWait, onAnswer };
    const responder = new PunctualResponder(request, direct, around);
    this.#unfinished++;
    try {
      if (canWait) await this.#pass(request, responder, answered);
      await (this.#isClosed ? this.#refuse(request, responder, 'restarting') : this.#bot.handle(request, responder));
    } finally {
      onAnswer();
      await responder.stopAcknowledging();
      this.#unfinished--;
    }
  }

  /** Tells all who are still waiting to press again, as a backlog may outlast the process. */
  close(): void {
    this.#isClosed = true;
    this.#admitSoon();
  }

  #refuse(request: Request, responder: Responder, why: Parameters<Refusal>[1]): Promise<void> {
    return refuse(request, responder, () => this.#refusal(request, why), this.#bot.log);
  }

  /** A member's presses on one message are worked out one after another, so a later screen shows a later state. */
  #pass(request: Request, responder: PunctualResponder, answered: Promise<void>): Promise<void> {
    return new Promise((admit) => {
      void this.#screens.run(screenOf(request), async () => {
        this.#join(responder, admit);
        await answered;
        this.#atWork--;
        this.#admitSoon();
      });
    });
  }

  #join(responder: PunctualResponder, admit: () => void): void {
    const { longQueue } = this.#limits;
    const longest = this.#uplink.isQuick ? longQueue : Math.min(longQueue, LONG_QUEUE_WHILE_SLOW);
    this.#newcomers++;
    if (this.#queue.push({ responder, admit }) > longest) {
      for (const waiting of this.#queue.slice(-this.#newcomers)) this.#acknowledge(waiting.responder);
      this.#newcomers = 0;
    }
    this.#admitSoon();
  }

  #acknowledge(responder: PunctualResponder): void {
    const acknowledging = responder.acknowledge();
    if (!acknowledging) return;
    this.#acknowledging++;
    void acknowledging.then(() => this.#acknowledging--);
  }

  #admitSoon(): void {
    if (this.#isAdmitting || this.#queue.length === 0) return;
    this.#isAdmitting = true;
    setImmediate(() => this.#admitSome());
  }

  /** Admits one at a time while acknowledgements are pending or uploads are slow, so that drawing does not delay them. */
  #admitSome(): void {
    const { mostAtWork, mostUploading } = this.#limits;
    this.#isAdmitting = false;
    const room = Math.min(
      this.#acknowledging > 0 || !this.#uplink.isQuick ? 1 : ADMITTED_AT_ONCE,
      mostAtWork - this.#atWork,
      mostUploading - this.#uplink.uploading,
    );
    const admitted = this.#queue.splice(0, this.#isClosed ? this.#queue.length : Math.max(0, room));
    if (admitted.length === 0) return;
    for (const { admit } of admitted) {
      this.#atWork++;
      admit();
    }
    this.#admitSoon();
  }
}
