export const MOST_SHARDS = 10_000;

/** Reads `[0,1]`, `0,1`, `0-3` or a mix of them, into rising order. Undefined if it is anything else. */
export function parseShardList(text: string): number[] | undefined {
  const shards = new Set<number>();
  for (const part of text.replace(/^\[(.*)\]$/, '$1').split(',')) {
    const [, from, to = from] = part.match(/^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/) ?? [];
    if (from === undefined || Number(from) > Number(to) || Number(to) >= MOST_SHARDS) return undefined;
    for (let shard = Number(from); shard <= Number(to); shard++) shards.add(shard);
  }
  return [...shards].sort((a, b) => a - b);
}
