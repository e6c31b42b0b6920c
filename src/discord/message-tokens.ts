import { type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { hasCode, toDeliveryError } from './failures.ts';
import type { MessagePayload } from './payloads.ts';

export interface MessageToken {
  applicationId: string;
  token: string;
  receivedAt: number;
}

/** A minute short of Discord's fifteen, as its clock started before ours. */
const LIFETIME_MS = 14 * 60_000;
const MOST_TOKENS = 10_000;
const DEAD_TOKEN = [RESTJSONErrorCodes.InvalidWebhookToken, RESTJSONErrorCodes.UnknownWebhook];

/** Edits public messages through the interactions that own them, which works in channels the bot cannot view. */
export class MessageTokens {
  readonly #rest: REST;
  readonly #byMessage = new LRUCache<string, MessageToken>({ max: MOST_TOKENS });

  constructor(rest: REST) {
    this.#rest = rest;
  }

  keep(messageId: string, offered: MessageToken): void {
    const held = this.#byMessage.get(messageId);
    if (!held || held.receivedAt <= offered.receivedAt) this.#byMessage.set(messageId, offered);
  }

  /** Rejects with a `DeliveryError`. */
  async edit(messageId: string, payload: MessagePayload): Promise<'edited' | 'gone' | 'no-token'> {
    const held = this.#byMessage.get(messageId);
    if (!held || Date.now() - held.receivedAt >= LIFETIME_MS) return 'no-token';
    try {
      await this.#rest.patch(Routes.webhookMessage(held.applicationId, held.token), { ...payload, auth: false });
      return 'edited';
    } catch (error) {
      const isGone = hasCode(error, [RESTJSONErrorCodes.UnknownMessage]);
      if (!isGone && !hasCode(error, DEAD_TOKEN)) throw toDeliveryError(error, held.token);
      // Discord bans addresses that keep trying. A newer token may have been kept meanwhile, and stays.
      if (this.#byMessage.peek(messageId) === held) this.#byMessage.delete(messageId);
      return isGone ? 'gone' : 'no-token';
    }
  }
}
