import { type Poller, poll } from '../../platform/runtime/poller.ts';
import type { ClaimedTask } from '../../platform/store/store.ts';
import { splitKey } from '../documents.ts';
import { declarationOf, kindsThatAre } from '../feature.ts';
import type { Services } from '../services.ts';
import { transact } from '../transaction.ts';
import type { JobContext } from './context.ts';
import { Outbox, redrawLostMessages } from './outbox.ts';

const BATCH = 100;
const RETRY_MS = 5000;

/**
 * Turns the deadlines that are due into ordinary actions. Those of a server that cannot reach us wait until it can.
 * Nobody can move while the database is down either, so that counts as time offline.
 */
export async function meetDeadlines({ services, frontend, log }: JobContext): Promise<void> {
  if (services.clock?.hasJumpToFollow) return;
  const now = services.now();
  const kinds = services.clock?.doubtMs ? kindsThatAre(services, 'isUrgent') : undefined;
  const tasks = await services.store.claim('deadlines', now, now + RETRY_MS, BATCH, kinds).catch((error: unknown) => {
    services.storeBackAt = Infinity;
    throw error;
  });
  for (const task of tasks) {
    const onlineSince = frontend.onlineSince(task.guildId);
    if (onlineSince === undefined) continue;
    const storedSince = Math.min(services.storeBackAt ?? 0, services.now());
    // A connection seems to lie in the future once the clock has been put back.
    const since = onlineSince > services.now() ? storedSince : Math.max(onlineSince, storedSince);
    await meetDeadline(services, task, since).catch((err: unknown) => {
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

const HOUR_MS = 60 * 60 * 1000;
/** Well beyond the fifteen minutes for which an interaction lives. */
const RECEIPT_KEPT_MS = HOUR_MS;
const ENTRY_KEPT_MS = 90 * 24 * HOUR_MS;
const UPGRADE_COPY_KEPT_MS = 30 * 24 * HOUR_MS;

/** Prunes what has no deadline of its own, as a finished duel has. It gives up between batches once `stopping` fires. */
export async function prune({ store, now, clock }: Services, stopping?: AbortSignal): Promise<void> {
  if (clock?.doubtMs) return;
  const at = now();
  await store.pruneReceipts(at - RECEIPT_KEPT_MS, stopping);
  await store.pruneLedger(at - ENTRY_KEPT_MS, stopping);
  await store.pruneUpgradeCopies(at - UPGRADE_COPY_KEPT_MS);
}

const POLL_MS = 200;
const PRUNE_MS = 10 * 60 * 1000;

/** Starts all that happens with no press. */
export function startJobs(context: JobContext): Poller {
  const { services, log } = context;
  const outbox = new Outbox(context);
  const stopping = new AbortController();
  const redrawing = redrawLostMessages(context);
  const pollers = [
    poll('clock', POLL_MS, log, async () => services.keepTime?.(log)),
    poll('deadlines', POLL_MS, log, () => meetDeadlines(context)),
    poll('outbox', POLL_MS, log, () => outbox.dispatch()),
    poll('prune', PRUNE_MS, log, () => prune(services, stopping.signal)),
    ...services.features
      .flatMap(({ jobs = [] }) => jobs)
      .map(({ name, everyMs, begin }) => poll(name, everyMs, log, begin(context, stopping.signal))),
  ];
  return {
    async stop() {
      stopping.abort();
      await Promise.all(pollers.map((poller) => poller.stop()));
      await redrawing;
      await outbox.drain();
    },
  };
}
