import { keyOf, skipUnreadable, splitKey } from '../documents.ts';
import type { Scope } from '../services.ts';
import { transact } from '../transaction.ts';
import type { JobContext } from './context.ts';
import { POSTERS } from './posters.ts';

/** Where a restart has emptied the channels, has the outbox show again each public message that is still in use. */
export async function redrawLostMessages({ services, frontend, log }: JobContext): Promise<void> {
  const guildId = frontend.lostMessagesIn;
  if (guildId === undefined) return;
  await queueLiveMessages({ services, guildId }).catch((err: unknown) =>
    log.error({ err }, 'The messages from before the restart could not be brought back'),
  );
}

async function queueLiveMessages(scope: Scope): Promise<void> {
  for (const [name, load] of POSTERS) {
    for (const key of await scope.services.store.keys(keyOf({ name }, scope.guildId, ''))) {
      const poster = await load(scope, splitKey(key).id).catch(skipUnreadable);
      // A panel such as the front door is never posted afresh, but is in use until it is deleted.
      const isInUse = poster?.isWorthPosting || poster?.onDeleted !== undefined;
      if (!isInUse || poster?.shown.venue.messageId === undefined) continue;
      const { kind, id, revision } = poster.shown;
      await transact(scope, async (tx) => tx.schedule('outbox', kind, id, tx.now, revision));
    }
  }
}
