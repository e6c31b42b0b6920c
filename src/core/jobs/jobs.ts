import { DAILY_MAPS_MS, dailyMapsPass } from '../../features/daily/jobs.ts';
import { reviewDepartures } from '../../features/privacy/departures.ts';
import { type Poller, poll } from '../../platform/runtime/poller.ts';
import type { JobContext } from './context.ts';
import { meetDeadlines } from './deadlines.ts';
import { Outbox } from './outbox.ts';
import { prune } from './prune.ts';
import { redrawLostMessages } from './restart.ts';

const POLL_MS = 200;
const PRUNE_MS = 10 * 60 * 1000;

/** Starts all that happens with no press. */
export function startJobs(context: JobContext): Poller {
  const { services, frontend, log } = context;
  const outbox = new Outbox(context);
  const stopping = new AbortController();
  const redrawing = redrawLostMessages(context);
  const pollers = [
    poll('deadlines', POLL_MS, log, () => meetDeadlines(context)),
    poll('outbox', POLL_MS, log, () => outbox.dispatch()),
    poll('daily', DAILY_MAPS_MS, log, dailyMapsPass(services)),
    poll('prune', PRUNE_MS, log, () => prune(services, stopping.signal)),
    poll('departures', PRUNE_MS, log, () => reviewDepartures(services, frontend, log, stopping.signal)),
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
