import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  InteractionResponseType,
  type InternalRequest,
  MessageFlags,
  PermissionFlagsBits,
  RateLimitError,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Responder, Visibility } from '../chat/frontend.ts';
import type { Choice, Message, Modal } from '../chat/message.ts';
import { withFiles } from './attachments.ts';
import { hasCode, toDeliveryError } from './failures.ts';
import type { MessageToken, MessageTokens } from './message-tokens.ts';
import { stampMenus, toMessagePayload, toModalPayload } from './payloads.ts';
import { grants, isPrivate } from './requests.ts';

const FLAGS: Record<Visibility, MessageFlags | undefined> = { private: MessageFlags.Ephemeral, public: undefined };
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const MOST_TRIES = 4;

const isLoading = ({ flags = 0 as MessageFlags }: APIMessage): boolean => (flags & MessageFlags.Loading) !== 0;

/** A client that sends a failed request again by itself, and one that does not. */
export type Rests = Record<'resending' | 'once', REST>;

/** Answers one interaction, with one HTTP request for each answer. */
export class InteractionResponder implements Responder {
  readonly #interaction: APIInteraction;
  readonly #rests: Rests;
  readonly #tokens: MessageTokens;
  readonly #receivedAt: number;
  #hasCalledBack = false;
  #hasLoadingMessage = false;

  constructor(interaction: APIInteraction, rests: Rests, tokens: MessageTokens) {
    this.#interaction = interaction;
    this.#rests = rests;
    this.#tokens = tokens;
    this.#receivedAt = tokens.now();
  }

  ticket(): string {
    return this.#tokens.ticketFor(this.#token(), this.#interaction.message?.id);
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
    await this.#acknowledge(
      { type: InteractionResponseType.DeferredChannelMessageWithSource, data },
      (original) => isLoading(original) && isPrivate(original) === (visibility === 'private'),
    );
    this.#hasLoadingMessage = true;
  }

  async deferUpdate(): Promise<void> {
    const pressed = this.#interaction.message;
    await this.#acknowledge({ type: InteractionResponseType.DeferredMessageUpdate }, ({ id }) => id === pressed?.id);
    this.#nowOwns(pressed);
  }

  async showModal(modal: Modal): Promise<void> {
    await this.#callBack({ type: InteractionResponseType.Modal, data: toModalPayload(modal) });
  }

  async suggest(choices: Choice[]): Promise<void> {
    await this.#callBack({ type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  async edit(message: Message): Promise<string | undefined> {
    const payload = toMessagePayload(stampMenus(message, this.#interaction.id));
    const edited = await this.#withRetries(async (isRetry) => {
      // If a first screen landed and only its response was lost, sending it again could undo a press on it.
      const original = isRetry && this.#hasLoadingMessage && (await this.#fetchOriginal());
      if (original && !isLoading(original)) return original;
      return (await this.#sendOnce({ ...this.#onOriginal(RequestMethod.Patch), ...payload })) as APIMessage;
    });
    this.#hasLoadingMessage = false;
    this.#nowOwns(edited);
    return isPrivate(edited) ? undefined : edited.id;
  }

  async followUp(message: Message, visibility: Visibility): Promise<string | undefined> {
    const { body, files } = toMessagePayload(message);
    const fullRoute = Routes.webhook(this.#interaction.application_id, this.#interaction.token);
    const request = { method: RequestMethod.Post, fullRoute, body: { ...body, flags: FLAGS[visibility] }, files };
    const posted = (await this.#send(request)) as APIMessage;
    this.#nowOwns(posted, posted.id);
    return isPrivate(posted) ? undefined : posted.id;
  }

  async deleteReply(): Promise<void> {
    await this.#send(this.#onOriginal(RequestMethod.Delete));
  }

  /**
   * On a second try, "already acknowledged" may mean that the first landed, or that Discord delivered the interaction
   * twice and it has another answer, which must be left alone. `isExpected` tells them apart by the original message.
   */
  async #acknowledge(body: APIInteractionResponse, isExpected: (original: APIMessage) => boolean): Promise<void> {
    const isOnlyCallback = !this.#hasCalledBack;
    const request = this.#callbackOf(body);
    await this.#withRetries(async (isRetry) => {
      try {
        await this.#sendOnce(request);
      } catch (error) {
        const isTaken = hasCode(error, [RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged]);
        if (!(isTaken && isRetry && isOnlyCallback && isExpected(await this.#fetchOriginal()))) throw error;
      }
    });
  }

  /** Each try has a deadline of its own, so one that stalls is made again. */
  async #withRetries<T>(attempt: (isRetry: boolean) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await attempt(tries > 1);
      } catch (error) {
        const failure = toDeliveryError(error, this.#interaction.token);
        const isWorthResending = failure.reason === 'unreachable' && !(error instanceof RateLimitError);
        if (!isWorthResending || tries === MOST_TRIES) throw failure;
      }
    }
  }

  #fetchOriginal(): Promise<APIMessage> {
    return this.#sendOnce(this.#onOriginal(RequestMethod.Get)) as Promise<APIMessage>;
  }

  #onOriginal(method: RequestMethod): InternalRequest {
    return { method, fullRoute: Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token) };
  }

  #sendOnce({ body, files, ...request }: InternalRequest): Promise<unknown> {
    return this.#rests.once.request({ ...request, ...withFiles(body, files), auth: false });
  }

  #callBack(body: APIInteractionResponse, files?: RawFile[], query?: URLSearchParams): Promise<unknown> {
    return this.#send({ ...this.#callbackOf(body), files, query });
  }

  #callbackOf(body: APIInteractionResponse): InternalRequest {
    this.#hasCalledBack = true;
    const fullRoute = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    return { method: RequestMethod.Post, fullRoute, body };
  }

  async #send({ body, files, ...request }: InternalRequest): Promise<unknown> {
    try {
      return await this.#rests.resending.request({ ...request, ...withFiles(body, files), auth: false });
    } catch (error) {
      throw toDeliveryError(error, this.#interaction.token);
    }
  }

  /** Where the bot cannot view the channel, this token is its only way to edit the message later. */
  #nowOwns(message: APIMessage | undefined, followUpId?: string): void {
    const permissions = this.#interaction.app_permissions;
    if (!message || isPrivate(message) || grants(permissions, PermissionFlagsBits.ViewChannel)) return;
    this.#tokens.keep(message.id, { ...this.#token(), followUpId });
  }

  #token(): MessageToken {
    const { application_id: applicationId, token } = this.#interaction;
    return { applicationId, token, receivedAt: this.#receivedAt };
  }
}
