import { randomUUID } from 'node:crypto';
import type { Log } from '../platform/chat/frontend.ts';
import { Metrics, serveMonitor } from '../platform/runtime/metrics.ts';
import { NO_SERVER, type Store } from '../platform/store/store.ts';

/** The kinds of document that `wanderhold_games` counts. */
const GAME_KINDS = ['player', 'run', 'daily-run', 'match', 'spar', 'raid', 'tournament'];
const FRESH = { keptMs: 1000, patienceMs: 2000 };
/** Counting walks an index, which takes a moment with a million heroes. */
const SLOW = { keptMs: 60_000, patienceMs: 5000 };

export interface Watched {
  store: Store;
  now(): number;
  log: Log;
  isOnline(): boolean;
  picturesPending(): number;
}

/** Commits a receipt and nothing else, and reads it back. It is pruned with the others. */
async function writeAndRead(store: Store, at: number): Promise<void> {
  const receipt = { id: `health/${randomUUID()}`, outcome: true };
  const nothing = { writes: [], deletes: [], transfers: [], rankings: [], unranked: [], tasks: [], cancelled: [] };
  await store.commit({ ...nothing, guildId: NO_SERVER, at, expected: new Map(), receipt });
  if (!(await store.receipt(receipt.id))) throw new Error('What was written could not be read back');
}

async function countGames(store: Store): Promise<Record<string, number>> {
  return Object.fromEntries(await Promise.all(GAME_KINDS.map(async (kind) => [kind, await store.count(`${kind}/`)])));
}

export async function startMonitoring(
  { store, now, log, isOnline, picturesPending }: Watched,
  address: { host: string; port: number },
): Promise<{ metrics: Metrics; url: string }> {
  const probe = cached(() => writeAndRead(store, now()), FRESH);
  const failed = (err: unknown): false => {
    log.warn({ err }, 'The database failed its health check');
    return false;
  };
  const health = async (): Promise<Record<string, boolean>> => ({
    database: await probe().then(() => true, failed),
    gateway: isOnline(),
  });
  const metrics = new Metrics({
    health,
    picturesPending,
    queues: cached(() => store.queueLengths(now()), FRESH),
    games: cached(() => countGames(store), SLOW),
  });
  return { metrics, url: await serveMonitor(metrics, health, address) };
}

/**
 * Asks at most once in `keptMs`, however many callers there are, and rejects if the answer takes over `patienceMs`.
 * A failure is kept like any other answer.
 */
function cached<T>(ask: () => Promise<T>, limits: { keptMs: number; patienceMs: number }): () => Promise<T> {
  let latest: Promise<T> | undefined;
  return () => {
    latest ??= new Promise<T>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No answer in ${limits.patienceMs} ms`)), limits.patienceMs);
      ask()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    }).finally(() => {
      setTimeout(() => {
        latest = undefined;
      }, limits.keptMs).unref();
    });
    return latest;
  };
}
