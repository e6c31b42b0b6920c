import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type IIdentifyThrottler,
  Routes,
  SimpleIdentifyThrottler,
  type WebSocketOptions,
} from 'discord.js';
import type { Log } from '../chat/frontend.ts';

/** While more than this share of the day's identifies is left, nobody waits. */
const PLENTY = 0.25;
/** Never spent, as Discord resets the token of a bot that runs out. */
const RESERVE = 10;
/** Discord wants five seconds between two identifies that share a rate limit. The rest is for clocks that differ. */
const TURN_MS = 6000;
/** A shard may identify only this early in its turn. */
const OPENING_MS = 400;

/**
 * How long a shard pauses before it identifies, so that what is left lasts until the reset even if every shard
 * identifies again and again. It rests on Discord's own count, so it holds across crashes and machines.
 */
export function pauseBeforeIdentify(limit: APIGatewaySessionStartLimit, shardCount: number): number {
  const { total, remaining, reset_after: resetMs } = limit;
  const rounds = Math.floor((remaining - RESERVE) / shardCount);
  if (rounds < 1) return resetMs;
  return remaining > total * PLENTY ? 0 : Math.ceil(resetMs / rounds);
}

/** Processes cannot see each other's identifies, so the shards of one bucket take turns by the clock. */
export function waitForTurn(shard: number, shardCount: number, maxConcurrency: number, now: number): number {
  const cycleMs = Math.ceil(shardCount / maxConcurrency) * TURN_MS;
  const sinceOpening = (now + cycleMs - Math.floor(shard / maxConcurrency) * TURN_MS) % cycleMs;
  return sinceOpening < OPENING_MS ? 0 : cycleMs - sinceOpening;
}

export type Gateway = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

const ASKING_MS = 5000;

/** Keeps the shards within both of Discord's limits on identifying: so many a day, and so many in five seconds. */
export class Identifies implements IIdentifyThrottler {
  readonly #gateway: Gateway;
  readonly #log: Log;
  /** Shards that have waited already. One whose connection fails before it identifies does not wait again. */
  readonly #cleared = new Set<number>();
  readonly #identified = new Set<number>();
  #throttler: SimpleIdentifyThrottler | undefined;
  #latest: APIGatewaySessionStartLimit | undefined;
  #asking: Promise<unknown> | undefined;

  constructor(gateway: Gateway, log: Log) {
    this.#gateway = gateway;
    this.#log = log;
  }

  /** The long wait comes before the socket is opened, as Discord need not keep a silent one. */
  async beforeConnecting(shard: number, closed: AbortSignal): Promise<void> {
    if (this.#cleared.has(shard)) return;
    // For a shard's first connection, discord.js has only just asked how many identifies are left.
    if (this.#identified.has(shard)) await this.#askAgain();
    const limit = await this.#limit();
    const pauseMs = pauseBeforeIdentify(limit, await this.#gateway.getShardCount());
    if (pauseMs > 0) {
      const fields = { shard, remaining: limit.remaining, seconds: Math.ceil(pauseMs / 1000) };
      this.#log.warn(fields, "Few of today's identifies are left, so a shard waits before it connects");
      await sleep(pauseMs, undefined, { signal: closed }).catch(() => {});
    }
    this.#cleared.add(shard);
  }

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const limit = await this.#limit();
    const [ours, count] = await Promise.all([this.#gateway.getShardIds(), this.#gateway.getShardCount()]);
    if (ours.length < count && count > limit.max_concurrency) {
      await sleep(waitForTurn(shard, count, limit.max_concurrency, Date.now()), undefined, { signal });
    } else {
      this.#throttler ??= new SimpleIdentifyThrottler(limit.max_concurrency);
      await this.#throttler.waitForIdentify(shard, signal);
      // The throttler goes on waiting when the connection closes, and the shard would then identify on whichever connection came next.
      signal.throwIfAborted();
    }
    this.#cleared.delete(shard);
    this.#identified.add(shard);
    limit.remaining--;
  }

  async #limit(): Promise<APIGatewaySessionStartLimit> {
    this.#latest ??= { ...(await this.#gateway.fetchGatewayInformation()).session_start_limit };
    return this.#latest;
  }

  /** Asks how many identifies are left. If Discord does not answer, we go on counting down from its last answer. */
  #askAgain(): Promise<unknown> {
    this.#asking ??= this.#gateway.options.rest
      .get(Routes.gatewayBot(), { signal: AbortSignal.timeout(ASKING_MS) })
      .then((info) => {
        this.#latest = (info as APIGatewayBotInfo).session_start_limit;
      })
      .catch(() => this.#log.debug({}, 'Discord did not say how many identifies are left'))
      .finally(() => {
        this.#asking = undefined;
      });
    return this.#asking;
  }
}
