import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { NO_SERVER } from '../platform/store/store.ts';
import type { DocumentKind } from './documents.ts';
import type { Services } from './services.ts';
import { transact } from './transaction.ts';

/** The game's one secret. It names no member and belongs to no server, so no export or erasure reaches it. */
export const SECRET: DocumentKind<{ key: string }> = {
  name: 'secret',
  isGlobal: true,
  schema: z.object({ key: z.string().length(64) }),
  tags: () => [],
};
const ID = 'game';

/** Makes the secret at its first use. If two processes race, the one whose commit fails reads the other's. */
function loadSecret(services: Services): Promise<string> {
  return transact({ services, guildId: NO_SERVER }, async (tx) => {
    // A damaged secret is of no use to anyone, and is replaced rather than stop all that needs one.
    const stored = await tx.peek(SECRET, ID);
    if (stored) return stored.key;
    const key = randomBytes(32).toString('hex');
    tx.write(SECRET, ID, { key });
    return key;
  });
}

/**
 * 64 hex digits that are always the same for this database, purpose and subject. Nobody without the database can
 * work them out, or tell the subject from them. It may be called inside a transaction.
 */
export async function keyedValue(services: Services, purpose: string, subject: string): Promise<string> {
  return createHmac('sha256', await loadSecret(services))
    .update(JSON.stringify([purpose, subject]))
    .digest('hex');
}
