import { finishesWithin } from '../runtime/patience.ts';
import type { Responder, Visibility } from './frontend.ts';
import type { Choice, Message, Modal } from './message.ts';
import { type Request, screenOf } from './request.ts';
import type { Uplink } from './uplink.ts';

/** Discord turns the first follow-up into the loading message, whoever it was meant for, unless that is filled in. */
export const FILLER = '…';

export interface Patience {
  /** A request with no answer by then is acknowledged, and an upload that takes this long is slow. */
  overdueMs: number;
  /** A first answer that is still uploading this long after its request has an acknowledgement sent beside it. */
  rescueMs: number;
}

export interface Surroundings {
  uplink: Uplink;
  patience: Patience;
  /** Whether the request may be acknowledged before its answer is known. */
  canWait: boolean;
  /** Called whenever the bot has something to send. */
  onAnswer(): void;
}

/** The message that `edit` replaces: the one that was pressed, or a new one of that visibility. */
type Original = 'pressed' | Visibility;

/**
 * Lets the bot answer as if it had all the time in the world. A prompt answer goes out as it is, in one request.
 * Any other is acknowledged first, and then takes whichever route shows it to the same people.
 */
export class PunctualResponder implements Responder {
  readonly ticket: Responder['ticket'];
  readonly #request: Request;
  readonly #responder: Responder;
  readonly #around: Surroundings;
  readonly #since = performance.now();
  readonly #timer: NodeJS.Timeout | undefined;
  #mayAcknowledge: boolean;
  #acknowledging: Promise<void> | undefined;
  /** Undefined until Discord has taken a first answer. */
  #original: Original | 'deleted' | undefined;
  /** Set if the bot has deferred a new message, which is then what it means by `edit`. */
  #promised: Visibility | undefined;

  constructor(request: Request, responder: Responder, around: Surroundings) {
    this.#request = request;
    this.#responder = responder;
    this.#around = around;
    this.ticket = responder.ticket?.bind(responder);
    this.#mayAcknowledge = around.canWait;
    if (around.canWait) this.#timer = setTimeout(() => this.acknowledge(), around.patience.overdueMs);
  }

  /**
   * Acknowledges in the way that gives nothing away, as the answer is not known yet. Undefined if there is no need.
   * It never rejects: if it fails, the answer itself tries to be the first.
   */
  acknowledge(): Promise<void> | undefined {
    if (!this.#mayAcknowledge) return undefined;
    void this.stopAcknowledging();
    return this.#deferUnasked();
  }

  updatesByEdit(): boolean {
    return this.#acknowledging !== undefined || !this.#around.uplink.isQuick;
  }

  /** From now on nothing is acknowledged unasked. Resolves once an acknowledgement that is on its way has arrived. */
  stopAcknowledging(): Promise<void> | undefined {
    clearTimeout(this.#timer);
    this.#mayAcknowledge = false;
    return this.#acknowledging;
  }

  async reply(message: Message, visibility: Visibility): Promise<string | undefined> {
    await this.#begin();
    // A message that notifies cannot be an edit, so its loading message is better kept from the channel.
    const original = message.notify?.length ? 'private' : visibility;
    const late = (): Promise<string | undefined> => this.#post(message, visibility);
    if (this.#original) return late();
    return this.#answerFirst(message, original, () => this.#responder.reply(message, visibility), late);
  }

  update(message: Message): Promise<void> {
    const { uplink, canWait, onAnswer } = this.#around;
    const screen = screenOf(this.#request);
    onAnswer();
    // A press that might have opened a modal has no timer to acknowledge it while it waits for an earlier upload.
    if (!canWait && !this.#original && uplink.isShowing(screen)) void this.#deferUnasked();
    const late = async (): Promise<void> => {
      if (this.#original === 'pressed') await uplink.watch(message, this.#responder.edit(message));
      else await this.#post(message, 'private');
    };
    return uplink.inOrder(screen, async (isSuperseded) => {
      await this.stopAcknowledging();
      if (!this.#original) {
        await this.#answerFirst(message, 'pressed', () => this.#responder.update(message), late);
        this.#original = 'pressed';
      } else if (!isSuperseded) await late();
    });
  }

  async deferReply(visibility: Visibility): Promise<void> {
    await this.#begin();
    if (!this.#original) await this.#defer(visibility);
    this.#promised = visibility;
  }

  async deferUpdate(): Promise<void> {
    await this.#begin();
    if (!this.#original) await this.#defer('pressed');
  }

  async showModal(modal: Modal): Promise<void> {
    if (this.#around.canWait) throw new TypeError('The handler of a press that opens a modal must say `opensModal`');
    await this.#responder.showModal(modal);
  }

  suggest(choices: Choice[]): Promise<void> {
    return this.#responder.suggest(choices);
  }

  async edit(message: Message): Promise<string | undefined> {
    if (this.#promised) return this.#post(message, this.#promised);
    await this.update(message);
    return undefined;
  }

  followUp(message: Message, visibility: Visibility): Promise<string | undefined> {
    return this.#around.uplink.watch(message, this.#responder.followUp(message, visibility));
  }

  deleteReply(): Promise<void> {
    return this.#responder.deleteReply();
  }

  #begin(): Promise<void> | undefined {
    this.#around.onAnswer();
    return this.stopAcknowledging();
  }

  #deferUnasked(): Promise<void> {
    this.#acknowledging = this.#defer(this.#request.input.kind === 'press' ? 'pressed' : 'private').catch(() => {});
    return this.#acknowledging;
  }

  async #defer(original: Original): Promise<void> {
    await (original === 'pressed' ? this.#responder.deferUpdate() : this.#responder.deferReply(original));
    this.#original = original;
  }

  /** Sends the message `atOnce` unless its files might make it miss the deadline, and otherwise `late`. */
  async #answerFirst<T>(
    message: Message,
    original: Original,
    atOnce: () => Promise<T>,
    late: () => Promise<T>,
  ): Promise<T> {
    if (!message.files?.length) return atOnce();
    const { uplink, patience } = this.#around;
    const age = performance.now() - this.#since;
    if (!uplink.isQuick || age > patience.overdueMs) return this.#defer(original).then(late);
    const sending = uplink.watch(message, atOnce());
    if (await finishesWithin(patience.rescueMs - age, sending)) return sending;
    // An upload cannot be taken back, but Discord takes only the first of the two to arrive, and refuses the other.
    return this.#defer(original).then(late, () => sending);
  }

  /** A new message, after an acknowledgement. Resolves to its id if it is public. */
  async #post(message: Message, visibility: Visibility): Promise<string | undefined> {
    if (this.#original === 'pressed' || this.#original === 'deleted') return this.followUp(message, visibility);
    if (this.#original === visibility && !message.notify?.length) {
      return this.#around.uplink.watch(message, this.#responder.edit(message));
    }
    // The loading message cannot change who sees it, and an edit notifies nobody, so it makes way for a follow-up.
    await this.#responder.edit({ content: FILLER, embeds: [] });
    const messageId = await this.followUp(message, visibility);
    this.#original = 'deleted';
    // The answer has arrived, so a filler that stays is no failure.
    await this.deleteReply().catch(() => {});
    return messageId;
  }
}
