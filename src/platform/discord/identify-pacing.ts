import type { APIGatewaySessionStartLimit } from 'discord.js';

/** While more than this share of the day's identifies is left, nobody waits. */
const PLENTY = 0.25;
/** Never spent, as Discord resets the token of a bot that runs out. */
const RESERVE = 10;
/** Discord's five seconds between two identifies in one bucket, the opening, and a margin for clocks that differ. */
const TURN_MS = 6000;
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
