import { z } from 'zod';
import { DAY_MS } from '../../game/durations.ts';
import { NO_SERVER } from '../../store/store.ts';
import { type DocumentKind, splitKey } from '../documents.ts';
import type { Services } from '../services.ts';
import { transact } from '../transaction.ts';

export const DEPARTED_KEPT_DAYS = 30;
const DEPARTED = 'departed';

/** By server: since when the bot has been out of it. It is not the server's own, so it outlasts an erasure cut short. */
const DEPARTURE: DocumentKind<{ since: number }> = {
  name: 'departure',
  isGlobal: true,
  schema: z.object({ since: z.int() }),
  tags: () => [DEPARTED],
};

function review(services: Services, guildId: string, isMember: boolean): Promise<void> {
  return transact({ services, guildId: NO_SERVER }, async (tx) => {
    const departure = await tx.read(DEPARTURE, guildId);
    if (isMember) {
      tx.delete(DEPARTURE, guildId);
    } else if (!departure) {
      tx.write(DEPARTURE, guildId, { since: tx.now });
    } else if (tx.now - departure.since >= DEPARTED_KEPT_DAYS * DAY_MS) {
      await services.store.eraseServer(guildId);
      tx.delete(DEPARTURE, guildId);
    }
  });
}

/** Erases each server that removed the bot long enough ago. Where `hasServer` cannot say, nothing changes. */
export async function reviewDepartures(
  services: Services,
  hasServer: (guildId: string) => boolean | undefined,
  stopping?: AbortSignal,
): Promise<void> {
  const { store } = services;
  const departed = new Set((await store.tagged(DEPARTED)).map(({ key }) => splitKey(key).id));
  for (const guildId of new Set([...departed, ...(await store.servers())])) {
    if (stopping?.aborted) return;
    const isMember = hasServer(guildId);
    if (isMember === false || (isMember && departed.has(guildId))) await review(services, guildId, isMember);
  }
}
