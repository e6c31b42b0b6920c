import { type Client, Events, GatewayCloseCodes, GatewayDispatchEvents, ShardClientUtil } from 'discord.js';
import type { Log } from '../chat/frontend.ts';
import { BAD_TOKEN, describeFailure } from './failures.ts';

/** The servers that the bot is in, by shard. discord.js's own cache keeps one that was left between two sessions. */
class Servers {
  readonly #byShard = new Map<number, Set<string>>();

  constructor({ ws }: Client) {
    // READY lists every server, those in an outage too, and is the only sign of a removal while we were away.
    ws.on(GatewayDispatchEvents.Ready, ({ guilds }: { guilds: { id: string }[] }, shard) => {
      this.#byShard.set(shard, new Set(guilds.map(({ id }) => id)));
    });
    ws.on(GatewayDispatchEvents.GuildCreate, ({ id }, shard) => this.#byShard.get(shard)?.add(id));
    ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }, shard) => {
      if (!unavailable) this.#byShard.get(shard)?.delete(id);
    });
  }

  /** Undefined until that shard has connected. */
  has(shard: number, guildId: string): boolean | undefined {
    return this.#byShard.get(shard)?.has(guildId);
  }
}

const FIRST_CONNECTION_TRIES = 5;
const NO_GATEWAY =
  "Discord's gateway could not be reached, so check that the network allows WebSockets and start again.";
const FATAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shard settings, so correct or remove SHARDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards, so raise or remove SHARD_COUNT and start again.',
};

/** Knows which shards are up, and when the connection is beyond saving. */
export class Shards {
  /** Resolves, to one sentence that says what to do, if the connection is ever lost for good. */
  readonly failure: Promise<string>;
  readonly #client: Client;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #servers: Servers;
  readonly #upSince = new Map<number, number>();
  #reportFailure: ((reason: string) => void) | undefined;
  #everConnected = false;
  #drops = 0;
  #watching = true;

  constructor(client: Client, log: Log, token: string, now: () => number) {
    this.#client = client;
    this.#now = now;
    this.#log = log;
    this.#servers = new Servers(client);
    this.failure = new Promise((resolve) => {
      this.#reportFailure = resolve;
    });
    client.ws.on(GatewayDispatchEvents.Ready, (_data, shard) => this.#cameUp(shard));
    client.ws.on(GatewayDispatchEvents.Resumed, (_data, shard) => this.#cameUp(shard));
    client.on(Events.ShardReconnecting, (shard) => this.#dropped(shard));
    // After this event discord.js never reconnects, yet goes on saying that it is ready.
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      this.#upSince.delete(shard);
      this.fail(FATAL_CLOSES[code] ?? `Discord closed the connection for good (code ${code}), so update the bot.`);
    });
    // An `error` event that nobody hears ends the process.
    client.on(Events.Error, (error) => log.error({ detail: describeFailure(error, token) }, 'discord.js failed'));
    client.on(Events.ShardError, (error, shard) => {
      log.warn({ shard, detail: describeFailure(error, token) }, 'A shard met an error');
    });
  }

  onlineSince(guildId: string): number | undefined {
    if (!this.#watching) return undefined;
    return this.#upSince.get(this.#shardOf(guildId));
  }

  hasServer(guildId: string): boolean | undefined {
    if (!/^\d+$/.test(guildId) || this.onlineSince(guildId) === undefined) return undefined;
    return this.#servers.has(this.#shardOf(guildId), guildId);
  }

  areAllUp(): boolean {
    return this.#watching && this.#upSince.size === this.#client.ws.shards.size;
  }

  fail(reason: string): void {
    if (this.#watching) this.#reportFailure?.(reason);
  }

  stopWatching(): void {
    this.#watching = false;
  }

  #shardOf(guildId: string): number {
    return ShardClientUtil.shardIdForGuildId(guildId, this.#client.options.shardCount ?? 1);
  }

  #cameUp(shard: number): void {
    this.#everConnected = true;
    this.#upSince.set(shard, this.#now());
    this.#log.info({ shard }, 'A shard is connected');
  }

  #dropped(shard: number): void {
    if (this.#upSince.delete(shard) && this.#watching) this.#log.warn({ shard }, 'A shard is reconnecting');
    // A gateway that has answered once is worth waiting for, however long the outage.
    if (this.#everConnected) return;
    this.#drops += 1;
    if (this.#drops >= FIRST_CONNECTION_TRIES * this.#client.ws.shards.size) this.fail(NO_GATEWAY);
  }
}
