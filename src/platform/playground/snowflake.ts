import { randomInt } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000n;
const LOW_BITS = 22n;

let last = 0n;

/** An id like Discord's. Ids are stored, so the time and a random part keep them unique across restarts. */
export function nextSnowflake(): string {
  const fresh = ((BigInt(Date.now()) - DISCORD_EPOCH) << LOW_BITS) | BigInt(randomInt(2 ** Number(LOW_BITS)));
  last = fresh > last ? fresh : last + 1n;
  return String(last);
}

/** When the id was made, in milliseconds. */
export function timeOf(id: string): number {
  return Number((BigInt(id) >> LOW_BITS) + DISCORD_EPOCH);
}
