import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  type Client,
  DiscordAPIError,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { DeliveryError, type Log } from '../chat/frontend.ts';
import type { Message } from '../chat/message.ts';
import { BAD_TOKEN, hasCode, toDeliveryError } from './failures.ts';
import type { MessageTokens } from './message-tokens.ts';
import { toMessagePayload } from './payloads.ts';

type Refusal = 'gone' | 'forbidden';

const GONE = [RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.UnknownGuild];
const FORBIDDEN = [
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.ThreadLocked,
];

/** Posts and edits on the bot's own initiative. */
export class Channels {
  readonly #client: Client;
  readonly #tokens: MessageTokens;
  readonly #log: Log;
  readonly #onFatal: (reason: string) => void;

  constructor(client: Client, tokens: MessageTokens, log: Log, onFatal: (reason: string) => void) {
    this.#client = client;
    this.#tokens = tokens;
    this.#log = log;
    this.#onFatal = onFatal;
  }

  async post(channelId: string, message: Message): Promise<{ id: string } | Refusal> {
    if (this.#mayNotShow(channelId, message)) return 'forbidden';
    const { body, files } = toMessagePayload(message);
    // discord.js resends when a response is lost; the nonce keeps that from posting twice.
    const once = { ...body, nonce: message.nonce ?? randomBytes(12).toString('hex'), enforce_nonce: true };
    try {
      const posted = await this.#client.rest.post(Routes.channelMessages(channelId), { body: once, files });
      return { id: (posted as APIMessage).id };
    } catch (error) {
      return this.#toRefusal(error, channelId);
    }
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<'edited' | Refusal> {
    if (this.#mayNotShow(channelId, message)) return 'forbidden';
    const payload = toMessagePayload(message);
    try {
      const outcome = await this.#tokens.edit(messageId, payload);
      if (outcome !== 'no-token') return outcome;
      await this.#client.rest.patch(Routes.channelMessage(channelId, messageId), payload);
      return 'edited';
    } catch (error) {
      return this.#toRefusal(error, channelId);
    }
  }

  isDeleted(guildId: string, channelId: string): boolean {
    const guild = this.#client.guilds.cache.get(guildId);
    return guild?.available === true && !guild.channels.cache.has(channelId);
  }

  /** Without these permissions Discord may refuse the message, or show it with the embeds stripped. */
  #mayNotShow(channelId: string, { embeds, files = [] }: Message): boolean {
    const channel = this.#client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased()) return false;
    const self = channel.guild.members.me;
    const held = self && channel.permissionsFor(self);
    if (!held) return false;
    return (
      (embeds.length > 0 && !held.has(PermissionFlagsBits.EmbedLinks)) ||
      (files.length > 0 && !held.has(PermissionFlagsBits.AttachFiles))
    );
  }

  /** Throws instead if trying again later might work. */
  #toRefusal(error: unknown, channelId: string): Refusal {
    if (hasCode(error, GONE)) return 'gone';
    if (hasCode(error, FORBIDDEN)) return 'forbidden';
    const failure = error instanceof DeliveryError ? error : toDeliveryError(error, this.#client.token);
    if (error instanceof DiscordAPIError && error.status === 401) {
      // discord.js has now forgotten the token, so only a restart with a new one can deliver this.
      this.#onFatal(BAD_TOKEN);
      throw new DeliveryError('unreachable', failure.message);
    }
    if (failure.reason === 'unreachable') throw failure;
    this.#log.error({ channel: channelId, detail: failure.message }, 'Discord refused a message');
    return 'forbidden';
  }
}
