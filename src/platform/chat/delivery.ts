import { fitToChannel } from './fit.ts';
import type { Responder, Visibility } from './frontend.ts';
import type { Lanes } from './lanes.ts';
import { checkChoices, checkModal } from './limits.ts';
import type { Message } from './message.ts';
import { type Drawing, isOwnPress, type Reply } from './reply.ts';
import { allowanceFor, type Request, screenOf } from './request.ts';

function fitFor(request: Request, message: Message, visibility: Visibility): Message {
  return fitToChannel(message, allowanceFor(request, visibility));
}

/** Who sees the message that was pressed. */
function pressedVisibility({ input }: Request): Visibility {
  return input.kind === 'press' && input.message.isPrivate ? 'private' : 'public';
}

/** Sends the answer to one request, and remembers how far it got, so that a second try or an apology takes the right route. */
export class Delivery {
  readonly #responder: Responder;
  readonly #lanes: Lanes;
  #state: 'unanswered' | 'thinking' | 'answered' = 'unanswered';

  constructor(responder: Responder, lanes: Lanes) {
    this.#responder = responder;
    this.#lanes = lanes;
  }

  async send(request: Request, reply: Reply): Promise<void> {
    const responder = this.#responder;
    switch (reply.kind) {
      case 'message': {
        const { message, visibility } = reply;
        if (this.#state !== 'unanswered') return this.#sendLate(request, message);
        if (responder.ticket) await reply.onSending?.(responder.ticket());
        const messageId = await this.#answer(responder.reply(fitFor(request, message, visibility), visibility));
        if (messageId) await reply.onPosted?.(messageId);
        return;
      }
      case 'update':
        return this.#lanes.isBusy(screenOf(request))
          ? this.#updateInTurn(request, async () => reply.message)
          : this.#update(request, reply.message);
      case 'shared':
        return this.#updateShared(request, reply.draw);
      case 'slow':
        if (isOwnPress(request)) return this.#updateInTurn(request, reply.work);
        if (this.#state === 'unanswered') await responder.deferReply('private');
        this.#state = 'thinking';
        return this.#sendLate(request, await reply.work());
      case 'modal':
        checkModal(reply.modal);
        return this.#answer(responder.showModal(reply.modal));
      case 'choices':
        checkChoices(reply.choices);
        return this.#answer(responder.suggest(reply.choices));
    }
  }

  async apologise(request: Request, apology: Message): Promise<void> {
    if (request.input.kind === 'autocomplete') await this.#responder.suggest([]);
    else await this.send(request, { kind: 'message', message: apology, visibility: 'private' });
  }

  /** A private message, when the request has been acknowledged already. */
  async #sendLate(request: Request, message: Message): Promise<void> {
    const fitted = fitFor(request, message, 'private');
    const responder = this.#responder;
    await this.#answer(this.#state === 'thinking' ? responder.edit(fitted) : responder.followUp(fitted, 'private'));
  }

  async #deferUpdate(): Promise<void> {
    if (this.#state === 'unanswered') await this.#answer(this.#responder.deferUpdate());
  }

  async #update(request: Request, message: Message): Promise<void> {
    const fitted = fitFor(request, message, pressedVisibility(request));
    await (this.#state === 'unanswered' ? this.#responder.update(fitted) : this.#responder.edit(fitted));
    this.#state = 'answered';
  }

  /** Acknowledges now, and updates after the member's earlier slow screens, so that none replaces a later one. */
  async #updateInTurn(request: Request, work: () => Promise<Message>): Promise<void> {
    const working = this.#deferUpdate().then(work);
    // The lane is left as the upload begins. From there the responder keeps the order, and skips what is outdated.
    const inTurn = this.#lanes.run(screenOf(request), async () => ({ upload: this.#update(request, await working) }));
    const [{ upload }] = await Promise.all([inTurn, working]);
    await upload;
  }

  async #updateShared(request: Request, draw: () => Promise<Drawing>): Promise<void> {
    const { input } = request;
    if (input.kind !== 'press') throw new TypeError('Only a press has a message to update');
    const show = async (): Promise<void> => {
      const { message, onShown } = await draw();
      await this.#update(request, message);
      await onShown();
    };
    const lane = input.message.id;
    if (!this.#lanes.isBusy(lane) && !this.#responder.updatesByEdit?.()) return this.#lanes.run(lane, show);
    // Waiting behind another edit could outlast the three seconds, so the press is acknowledged first.
    await this.#deferUpdate();
    await this.#lanes.coalesce(lane, show);
  }

  async #answer<T>(sending: Promise<T>): Promise<T> {
    const result = await sending;
    this.#state = 'answered';
    return result;
  }
}
