import type { JobContext } from './context.ts';
import { meetDeadline } from './handlers.ts';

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
