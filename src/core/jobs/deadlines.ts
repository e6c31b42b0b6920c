import type { JobContext } from './context.ts';
import type { ClaimedTask } from '../../platform/store/store.ts';
import { splitKey } from '../documents.ts';
import type { Services } from '../services.ts';
import { transact } from '../transaction.ts';
import { declarationOf } from '../feature.ts';

const BATCH = 100;
const RETRY_MS = 5000;

/**
 * Turns the deadlines that are due into ordinary actions. Those of a server that cannot reach us wait until it can.
 * Nobody can move while the database is down either, so that counts as time offline.
 */
export async function meetDeadlines({ services, frontend, log }: JobContext): Promise<void> {
  const now = services.now();
  const tasks = await services.store.claim('deadlines', now, now + RETRY_MS, BATCH).catch((error: unknown) => {
    services.storeBackAt = Infinity;
    throw error;
  });
  for (const task of tasks) {
    const onlineSince = frontend.onlineSince(task.guildId);
    if (onlineSince === undefined) continue;
    const storedSince = Math.min(services.storeBackAt ?? 0, services.now());
    await meetDeadline(services, task, Math.max(onlineSince, storedSince)).catch((err: unknown) => {
      // One that fails for good, as on a damaged save, is logged ever more rarely.
      if (Number.isInteger(Math.log2(task.attempts)))
        log.error({ deadline: task.key, attempts: task.attempts, err }, 'A deadline failed');
    });
  }
}

/** Acts on a deadline as on a press: in one commit, checked against versions, so that doing it twice does no harm. */
export async function meetDeadline(services: Services, task: ClaimedTask, onlineSince: number): Promise<void> {
  const { kind, id } = splitKey(task.key);
  const handler = declarationOf(services, kind)?.deadline;
  if (!handler) throw new Error(`Nothing handles the deadline of a ${kind}`);
  await transact({ services, guildId: task.guildId }, (tx) => handler(tx, id, task.revision, onlineSince));
  await services.store.finish(task);
}
