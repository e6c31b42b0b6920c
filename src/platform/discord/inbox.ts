import type { APIInteraction, REST } from 'discord.js';
import type { Bot } from '../chat/frontend.ts';
import { describeFailure } from './failures.ts';
import type { MessageTokens } from './message-tokens.ts';
import { toRequest } from './requests.ts';
import { InteractionResponder } from './responder.ts';

/** Hands interactions to the bot, and keeps track of those that it is still answering. */
export class Inbox {
  readonly #bot: Bot;
  readonly #rest: REST;
  readonly #tokens: MessageTokens;
  readonly #apiUrl: string | undefined;
  readonly #inFlight = new Map<string, Promise<void>>();
  #open = true;

  constructor(bot: Bot, rest: REST, tokens: MessageTokens, apiUrl: string | undefined) {
    this.#bot = bot;
    this.#rest = rest;
    this.#tokens = tokens;
    this.#apiUrl = apiUrl;
  }

  receive(interaction: APIInteraction): void {
    const { id } = interaction;
    // Discord may deliver an event twice, and the copy could otherwise win the race for the only answer.
    if (!this.#open || this.#inFlight.has(id)) return;
    const handling = this.#handle(interaction).finally(() => this.#inFlight.delete(id));
    this.#inFlight.set(id, handling);
  }

  /** Takes no more, and resolves when those in flight are answered. */
  async close(): Promise<void> {
    this.#open = false;
    await Promise.all(this.#inFlight.values());
  }

  async #handle(interaction: APIInteraction): Promise<void> {
    try {
      const request = toRequest(interaction, this.#apiUrl);
      if (request) await this.#bot.handle(request, new InteractionResponder(interaction, this.#rest, this.#tokens));
    } catch (error) {
      const detail = describeFailure(error, interaction.token);
      this.#bot.log.error({ interaction: interaction.id, detail }, 'An interaction could not be handled');
    }
  }
}
