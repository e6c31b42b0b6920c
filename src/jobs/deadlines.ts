import { meetDeadline } from '../sessions/deadlines.ts';
import type { JobContext } from './context.ts';

const BATCH = 100;
const RETRY_MS = 5000;

/** Turns the deadlines that are due into ordinary actions. Those of a server that cannot reach us wait until it can. */
export async function meetDeadlines({ services, frontend, log }: JobContext): Promise<void> {
  const now = services.now();
  for (const task of await services.store.claim('deadlines', now, now + RETRY_MS, BATCH)) {
    const onlineSince = frontend.onlineSince(task.guildId);
    if (onlineSince === undefined) continue;
    await meetDeadline(services, task, onlineSince).catch((err: unknown) =>
      log.error({ deadline: task.key, err }, 'A deadline failed'),
    );
  }
}
