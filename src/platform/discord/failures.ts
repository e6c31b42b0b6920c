import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { DeliveryError } from '../chat/frontend.ts';

export const BAD_TOKEN =
  'Discord refused the bot token, so reset it on the Bot page of the Developer Portal and put the new one in DISCORD_TOKEN.';

const LAPSED = [
  RESTJSONErrorCodes.UnknownInteraction,
  // Also what a resent callback gets when the first one landed but its response was lost.
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
  RESTJSONErrorCodes.UnknownMessage,
];

export function hasCode(error: unknown, codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** The original is not kept as a `cause`: its URL holds the interaction's token. */
export function toDeliveryError(error: unknown, secret?: string | null): DeliveryError {
  const detail = describeFailure(error, secret);
  if (hasCode(error, LAPSED)) return new DeliveryError('lapsed', detail);
  return new DeliveryError(error instanceof DiscordAPIError ? 'rejected' : 'unreachable', detail);
}

/** One line that is safe to log, with Discord's field errors if it gave any. */
export function describeFailure(error: unknown, secret?: string | null): string {
  const text = summarize(error);
  return (secret ? text.replaceAll(secret, '[token]') : text).replaceAll('\n', '; ');
}

function summarize(error: unknown): string {
  if (error instanceof DiscordAPIError) return `${error.code ?? `HTTP ${error.status}`} ${error.message}`;
  if (error instanceof HTTPError) return `HTTP ${error.status} ${error.message}`;
  if (error instanceof RateLimitError) return `rate limited for ${Math.ceil(error.retryAfter / 1000)} s`;
  // Node reports a host with several addresses, none of which answers, with an empty message.
  if (error instanceof AggregateError) return error.errors.map(summarize).join(', ');
  return error instanceof Error ? error.message : String(error);
}
