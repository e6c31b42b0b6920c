import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  InteractionResponseType,
  type InternalRequest,
  MessageFlags,
  PermissionFlagsBits,
  type RawFile,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Responder, Visibility } from '../chat/frontend.ts';
import type { Choice, Message, Modal } from '../chat/message.ts';
import { withFiles } from './attachments.ts';
import { toDeliveryError } from './failures.ts';
import type { MessageToken, MessageTokens } from './message-tokens.ts';
import { stampMenus, toMessagePayload, toModalPayload } from './payloads.ts';
import { grants, isPrivate } from './requests.ts';

const FLAGS: Record<Visibility, MessageFlags | undefined> = { private: MessageFlags.Ephemeral, public: undefined };
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** Answers one interaction, with one HTTP request for each answer. */
export class InteractionResponder implements Responder {
  readonly #interaction: APIInteraction;
  readonly #rest: REST;
  readonly #tokens: MessageTokens;
  readonly #receivedAt: number;

  constructor(interaction: APIInteraction, rest: REST, tokens: MessageTokens) {
    this.#interaction = interaction;
    this.#rest = rest;
    this.#tokens = tokens;
    this.#receivedAt = tokens.now();
  }

  ticket(): string {
    return this.#tokens.ticketFor(this.#token());
  }

  async reply(message: Message, visibility: Visibility): Promise<string | undefined> {
    const { body, files } = toMessagePayload(message);
    const data = { ...body, flags: FLAGS[visibility] };
    const answer = { type: InteractionResponseType.ChannelMessageWithSource, data } as const;
    if (visibility === 'private') {
      await this.#callBack(answer, files);
      return undefined;
    }
    const result = await this.#callBack(answer, files, WITH_RESPONSE);
    const created = (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message;
    this.#nowOwns(created);
    return created?.id;
  }

  async update(message: Message): Promise<void> {
    const { body, files } = toMessagePayload(stampMenus(message, this.#interaction.id));
    await this.#callBack({ type: InteractionResponseType.UpdateMessage, data: body }, files);
    this.#nowOwns(this.#interaction.message);
  }

  async deferReply(visibility: Visibility): Promise<void> {
    const data = { flags: FLAGS[visibility] };
    await this.#callBack({ type: InteractionResponseType.DeferredChannelMessageWithSource, data });
  }

  async deferUpdate(): Promise<void> {
    await this.#callBack({ type: InteractionResponseType.DeferredMessageUpdate });
    this.#nowOwns(this.#interaction.message);
  }

  async showModal(modal: Modal): Promise<void> {
    await this.#callBack({ type: InteractionResponseType.Modal, data: toModalPayload(modal) });
  }

  async suggest(choices: Choice[]): Promise<void> {
    await this.#callBack({ type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  async edit(message: Message): Promise<void> {
    const fullRoute = Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token);
    const payload = toMessagePayload(stampMenus(message, this.#interaction.id));
    const edited = await this.#send({ method: RequestMethod.Patch, fullRoute, ...payload });
    this.#nowOwns(edited as APIMessage);
  }

  async followUp(message: Message, visibility: Visibility): Promise<void> {
    const { body, files } = toMessagePayload(message);
    const fullRoute = Routes.webhook(this.#interaction.application_id, this.#interaction.token);
    await this.#send({ method: RequestMethod.Post, fullRoute, body: { ...body, flags: FLAGS[visibility] }, files });
  }

  #callBack(body: APIInteractionResponse, files?: RawFile[], query?: URLSearchParams): Promise<unknown> {
    const fullRoute = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    return this.#send({ method: RequestMethod.Post, fullRoute, body, files, query });
  }

  async #send({ body, files, ...request }: InternalRequest): Promise<unknown> {
    try {
      return await this.#rest.request({ ...request, ...withFiles(body, files), auth: false });
    } catch (error) {
      throw toDeliveryError(error, this.#interaction.token);
    }
  }

  /** Where the bot cannot view the channel, this token is its only way to edit the message later. */
  #nowOwns(message: APIMessage | undefined): void {
    const permissions = this.#interaction.app_permissions;
    if (!message || isPrivate(message) || grants(permissions, PermissionFlagsBits.ViewChannel)) return;
    this.#tokens.keep(message.id, this.#token());
  }

  #token(): MessageToken {
    const { application_id: applicationId, token } = this.#interaction;
    return { applicationId, token, receivedAt: this.#receivedAt };
  }
}
