import { z } from 'zod';
import { NO_SERVER } from '../platform/store/store.ts';
import { type DocumentKind, SAVE_FORMAT, splitKey, UnreadableSave } from './documents.ts';
import { type Declaration, declarationsOf } from './feature.ts';
import type { Services } from './services.ts';
import { transact } from './transaction.ts';

/** Commits that are made together share one write to the disk. */
const AT_ONCE = 100;

/** The save format that every document has been brought to. It is written last, so an upgrade cut short goes on. */
export const UPGRADED: DocumentKind<{ format: number }> = {
  name: 'upgraded',
  isGlobal: true,
  schema: z.object({ format: z.int() }),
  tags: () => [],
};

function upgradeDocument(services: Services, { kind, upgrade }: Declaration, key: string): Promise<void> {
  const { guildId, id } = splitKey(key);
  return transact({ services, guildId }, async (tx) => {
    const stored = await tx.readStored(kind, id);
    if (!stored || stored.format >= SAVE_FORMAT) return;
    try {
      const body = await upgrade?.(stored.body, tx, id);
      if (body !== undefined && 'schema' in kind) tx.write(kind, id, kind.schema.parse(body));
      else tx.delete(kind, id);
    } catch (error) {
      // A damaged document stays as it is, and is set aside when its owner comes to it.
      if (error instanceof z.ZodError || error instanceof UnreadableSave) return;
      throw new Error(`The save ${key} could not be upgraded: ${error}`, { cause: error });
    }
  });
}

/**
 * Brings the documents of an earlier release to today's format. A kind that declares no `upgrade` is the same in both.
 * Any number of processes may do so at once.
 */
export async function upgradeSaves(services: Services): Promise<void> {
  const everywhere = { services, guildId: NO_SERVER };
  const upgraded = await transact(everywhere, (tx) => tx.peek(UPGRADED, ''));
  if (upgraded && upgraded.format >= SAVE_FORMAT) return;
  for (const declaration of declarationsOf(services.features).filter(({ upgrade }) => upgrade)) {
    const keys = await services.store.keys(`${declaration.kind.name}/`);
    while (keys.length > 0) {
      await Promise.all(keys.splice(0, AT_ONCE).map((key) => upgradeDocument(services, declaration, key)));
    }
  }
  await transact(everywhere, async (tx) => tx.write(UPGRADED, '', { format: SAVE_FORMAT }));
}
