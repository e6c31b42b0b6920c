import {
  Client,
  DefaultRestOptions,
  GatewayIntentBits,
  type GuildMember,
  Options,
  type RateLimitData,
  REST,
  SimpleShardingStrategy,
  type User,
  type WebSocketOptions,
} from 'discord.js';

const CALLBACK_PATIENCE_MS = 3000;
const MESSAGE_PATIENCE_MS = 10_000;
const START_UP_PATIENCE_MS = 120_000;

/** The gateway connection, and the requests that carry the bot's token. */
export function createClient(apiUrl: string | undefined, closed: AbortSignal): Client {
  // discord.js reads these two by itself, but only when it is given no `shards`.
  const shardedByHand = 'SHARDS' in process.env || 'SHARD_COUNT' in process.env;
  try {
    return new Client({
      intents: [GatewayIntentBits.Guilds],
      ...(!shardedByHand && { shards: 'auto' }),
      rest: { api: apiUrl ?? DefaultRestOptions.api, rejectOnRateLimit: isTooLongToWait },
      ws: { buildStrategy: stopReconnectingOnce(closed) },
      // By default, everyone who ever pressed a button stays in memory.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        GuildMessageManager: 0,
        UserManager: { maxSize: 0, keepOverLimit: isSelf },
        GuildMemberManager: { maxSize: 0, keepOverLimit: isSelf },
      }),
    });
  } catch (error) {
    if (!shardedByHand) throw error;
    throw new Error('Set SHARDS to a list such as [0,1] and SHARD_COUNT to a number such as 4, or remove both.');
  }
}

/** Discord exempts answers from its 50 requests a second. The client's own REST would hold them to it. */
export function createInteractionRest(apiUrl: string | undefined): REST {
  return new REST({
    api: apiUrl ?? DefaultRestOptions.api,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit: isTooLongToWait,
    // Each interaction token gets a queue of its own, which would otherwise be kept for an hour.
    handlerSweepInterval: 60_000,
  });
}

/**
 * `destroy` misses a shard that is pausing before a reconnection, which then comes back and keeps the process alive.
 * Every connection begins by looking up its session, so that is where it can be held for good.
 */
function stopReconnectingOnce(closed: AbortSignal): WebSocketOptions['buildStrategy'] {
  return (gateway) => {
    const { retrieveSessionInfo } = gateway.options;
    gateway.options.retrieveSessionInfo = (shard) =>
      closed.aborted ? new Promise<never>(() => {}) : retrieveSessionInfo(shard);
    return new SimpleShardingStrategy(gateway);
  };
}

function isSelf({ id, client }: User | GuildMember): boolean {
  return id === client.user?.id;
}

/** Left alone, discord.js waits out any rate limit, even one that lasts until tomorrow. */
function isTooLongToWait({ route, retryAfter }: RateLimitData): boolean {
  if (route.startsWith('/interactions/')) return retryAfter > CALLBACK_PATIENCE_MS;
  if (route.startsWith('/channels/') || route.startsWith('/webhooks/')) return retryAfter > MESSAGE_PATIENCE_MS;
  return retryAfter > START_UP_PATIENCE_MS;
}
