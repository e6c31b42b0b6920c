import { z } from 'zod';
import type { Log } from '../../platform/chat/frontend.ts';
import { Clock, DRIFT_MS, type LastSeen, type TimeSources } from '../../platform/runtime/clock.ts';
import { NO_SERVER } from '../../platform/store/store.ts';
import type { DocumentKind } from '../documents.ts';
import { kindsThatAre } from '../feature.ts';
import type { Services } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';

const NOTE_EVERY_MS = 60_000;
/** No task is brought closer than this, so that an answer which is on its way still comes first. */
const LEAST_WAIT_MS = 5000;

/** One for each process, by its first shard, as each machine has its own clock. */
export const LAST_SEEN: DocumentKind<LastSeen> = {
  name: 'last-seen',
  isGlobal: true,
  schema: z.object({ at: z.number(), trustedAt: z.number() }),
  tags: () => [],
};

/** Puts the services on a clock that goes on from the time which the store last saw. */
export async function startClock(services: Services, firstShard = 0, sources?: TimeSources): Promise<void> {
  const [scope, id] = [{ services, guildId: NO_SERVER }, String(firstShard)];
  const stored = await new Transaction(scope).peek(LAST_SEEN, id);
  const clock = new Clock(stored, sources);
  let latest = stored?.at ?? clock.now();
  let notedAt = -Infinity;

  // Follows the system's clock, moves tasks back with it, and stores the time for the next start.
  async function keepTime(log: Log): Promise<void> {
    const jump = clock.followJump();
    const now = clock.now();
    if (jump !== 0) {
      log.warn({ seconds: Math.round(jump / 1000) }, "The system's clock has jumped, and the game now follows it");
      // Turns that span the jump are given their time again, as after an outage.
      services.storeBackAt = now;
    }
    if (latest - now > DRIFT_MS) {
      const shift = { byMs: latest - now, notBefore: now + LEAST_WAIT_MS };
      // Deadlines move by one turn more than the clock did. They then fall due at once, and redraw their countdowns.
      const sooner = { ...shift, byMs: shift.byMs + services.duelTurnMs };
      await services.store.hasten('deadlines', sooner, kindsThatAre(services, 'followsClock'));
      for (const queue of ['outbox', 'announcements'] as const) await services.store.hasten(queue, shift);
    }
    latest = now;
    if (jump === 0 && Math.abs(now - notedAt) < NOTE_EVERY_MS) return;
    await transact(scope, async (tx) => tx.write(LAST_SEEN, id, { at: now, trustedAt: clock.trustedAt }));
    notedAt = now;
  }

  services.now = () => clock.now();
  services.clock = clock;
  services.keepTime = keepTime;
}
