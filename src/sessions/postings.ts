import { z } from 'zod';
import { type DocumentKind, keyOf } from './documents.ts';
import type { Scope } from './services.ts';
import { type Transaction, transact } from './transaction.ts';

/** How long the answer to a press has to bring the public message up to date, before the outbox does. */
const GRACE_MS = 4000;

const venueSchema = z.object({
  channelId: z.string(),
  /** Unknown until the message has been posted. */
  messageId: z.string().optional(),
  locale: z.string(),
  allowed: z.object({ embeds: z.boolean(), files: z.boolean() }),
});

/** Where a public message is, and what it may hold. */
export type Venue = z.infer<typeof venueSchema>;

/** The fields of every document that keeps a public message up to date. */
export const postingShape = { id: z.string(), revision: z.int(), venue: venueSchema };
export type Posting = z.infer<z.ZodObject<typeof postingShape>>;

/** A posting as it was loaded to be drawn. */
export interface Shown extends Posting {
  kind: DocumentKind<Posting>;
}

/**
 * Writes a posting's next revision, which it returns, and puts a redraw in the outbox. `answered` is the public message
 * that the caller is about to post or update, if any; when that is the posting's own, the outbox only stands by.
 */
export function publish<T extends Posting>(
  tx: Transaction,
  kind: DocumentKind<T>,
  posting: T,
  answered?: Venue,
): number {
  const { id, venue } = posting;
  const isOwn = answered !== undefined && (venue.messageId ?? answered.messageId) === answered.messageId;
  const revision = posting.revision + 1;
  tx.write(kind, id, { ...posting, revision, venue: isOwn ? answered : venue });
  // A message with no id yet is probably on its way, and the outbox would post a second.
  const standsBy = isOwn || venue.messageId === undefined;
  tx.schedule('outbox', kind, id, tx.now + (standsBy ? GRACE_MS : 0), revision);
  return revision;
}

/** Records that the public message shows this revision, so the outbox need not send it. */
export function markShown({ services, guildId }: Scope, { kind, id, revision }: Shown): Promise<void> {
  return services.store.finish({ queue: 'outbox', key: keyOf(kind, guildId, id), revision });
}

/** Records that `drawn` was posted as the public message, unless a press has meanwhile revealed another. */
export function markPosted({ services, guildId }: Scope, drawn: Shown, messageId: string): Promise<void> {
  const { kind, id } = drawn;
  return transact({ services, guildId }, async (tx) => {
    const posting = await tx.read(kind, id);
    if (!posting || posting.venue.messageId !== drawn.venue.messageId) return;
    tx.write(kind, id, { ...posting, venue: { ...posting.venue, messageId } });
    if (posting.revision === drawn.revision) tx.cancel('outbox', kind, id);
    else tx.schedule('outbox', kind, id, tx.now, posting.revision);
  });
}
