import type { JobContext } from './context.ts';
import { DAILY_MAPS_MS, dailyMapsPass } from './daily-maps.ts';
import { meetDeadlines } from './deadlines.ts';
import { Outbox } from './outbox.ts';
import { type Poller, poll } from './poller.ts';

const POLL_MS = 200;
const PRUNE_MS = 10 * 60 * 1000;
/** Well beyond the fifteen minutes for which an interaction lives. */
const RECEIPT_KEPT_MS = 60 * 60 * 1000;

/** Starts all that happens with no press. */
export function startJobs(context: JobContext): Poller {
  const { services, log } = context;
  const outbox = new Outbox(context);
  const pollers = [
    poll('deadlines', POLL_MS, log, () => meetDeadlines(context)),
    poll('outbox', POLL_MS, log, () => outbox.dispatch()),
    poll('daily', DAILY_MAPS_MS, log, dailyMapsPass(services)),
    poll('prune', PRUNE_MS, log, () => services.store.pruneReceipts(services.now() - RECEIPT_KEPT_MS)),
  ];
  return {
    async stop() {
      await Promise.all(pollers.map((poller) => poller.stop()));
      await outbox.drain();
    },
  };
}
