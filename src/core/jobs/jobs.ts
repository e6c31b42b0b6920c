import { type Poller, poll } from '../../platform/runtime/poller.ts';
import type { JobContext } from './context.ts';
import { meetDeadlines } from './deadlines.ts';
import { Outbox, redrawLostMessages } from './outbox.ts';
import { prune } from './prune.ts';

const POLL_MS = 200;
const PRUNE_MS = 10 * 60 * 1000;

/** Starts all that happens with no press. */
export function startJobs(context: JobContext): Poller {
  const { services, log } = context;
  const outbox = new Outbox(context);
  const stopping = new AbortController();
  const redrawing = redrawLostMessages(context);
  const pollers = [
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
