import { fitToChannel } from './fit.ts';
import type { Responder } from './frontend.ts';
import type { Lanes } from './lanes.ts';
import { checkChoices, checkModal } from './limits.ts';
import type { Message } from './message.ts';
import { type Drawing, isOwnPress, type Reply } from './reply.ts';
import type { Request } from './request.ts';

/** Sends the answer to one request, and remembers how far it got, so that an apology can take the right route. */
export class Delivery {
  readonly #request: Request;
  readonly #responder: Responder;
  readonly #lanes: Lanes;
  #state: 'unanswered' | 'thinking' | 'answered' = 'unanswered';

  constructor(request: Request, responder: Responder, lanes: Lanes) {
    this.#request = request;
    this.#responder = responder;
    this.#lanes = lanes;
  }

  async send(reply: Reply): Promise<void> {
    const responder = this.#responder;
    switch (reply.kind) {
      case 'message': {
        if (responder.ticket) await reply.onSending?.(responder.ticket());
        const messageId = await this.#answer(responder.reply(this.#fit(reply.message), reply.visibility));
        if (messageId) await reply.onPosted?.(messageId);
        return;
      }
      case 'update':
        return this.#answer(responder.update(this.#fit(reply.message)));
      case 'shared':
        return this.#updateShared(reply.draw);
      case 'slow':
        if (isOwnPress(this.#request)) {
          await this.#answer(responder.deferUpdate());
        } else {
          await responder.deferReply('private');
          this.#state = 'thinking';
        }
        return responder.edit(this.#fit(await reply.work()));
      case 'modal':
        checkModal(reply.modal);
        return this.#answer(responder.showModal(reply.modal));
      case 'choices':
        checkChoices(reply.choices);
        return this.#answer(responder.suggest(reply.choices));
    }
  }

  async apologise(apology: Message): Promise<void> {
    if (this.#request.input.kind === 'autocomplete') await this.#responder.suggest([]);
    else if (this.#state === 'unanswered') await this.#responder.reply(this.#fit(apology), 'private');
    else if (this.#state === 'thinking') await this.#responder.edit(this.#fit(apology));
    else await this.#responder.followUp(this.#fit(apology), 'private');
  }

  async #updateShared(draw: () => Promise<Drawing>): Promise<void> {
    const { input } = this.#request;
    if (input.kind !== 'press') throw new TypeError('Only a press has a message to update');
    const showBy = async (way: 'update' | 'edit'): Promise<void> => {
      const { message, onShown } = await draw();
      await this.#answer(this.#responder[way](this.#fit(message)));
      await onShown();
    };
    const lane = input.message.id;
    if (!this.#lanes.isBusy(lane)) return this.#lanes.run(lane, () => showBy('update'));
    // Waiting behind another edit could outlast the three seconds, so the press is acknowledged first.
    await this.#answer(this.#responder.deferUpdate());
    await this.#lanes.coalesce(lane, () => showBy('edit'));
  }

  async #answer<T>(sending: Promise<T>): Promise<T> {
    const result = await sending;
    this.#state = 'answered';
    return result;
  }

  #fit(message: Message): Message {
    return fitToChannel(message, this.#request.allowed);
  }
}
