import { z } from 'zod';
import type { DocumentKind, KindName } from '../documents.ts';
import type { Scope } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { type Posting, postingShape } from './postings.ts';

/** Discord takes an answer for three seconds, so by then it has arrived or never will. */
const SETTLED_MS = 4000;

const replySchema = z.object({ posting: z.object(postingShape), ticket: z.string() });
type UnconfirmedReply = z.infer<typeof replySchema>;

/**
 * A public answer that is about to be sent as a posting's first message. If the process dies or the response is lost,
 * the outbox asks with its ticket whether it arrived, and so posts no second one. It is deleted as soon as that is known.
 */
export const REPLY: DocumentKind<UnconfirmedReply> = { name: 'reply', schema: replySchema, tags: () => [] };

export function replyIdOf(kind: KindName, id: string): string {
  return `${kind.name}/${id}`;
}

export function expectReply(
  { services, guildId }: Scope,
  kind: KindName,
  { id, revision, venue }: Posting,
  ticket: string,
): Promise<void> {
  return transact({ services, guildId }, async (tx) => {
    tx.write(REPLY, replyIdOf(kind, id), { posting: { id, revision, venue }, ticket });
    tx.schedule('outbox', REPLY, replyIdOf(kind, id), tx.now + SETTLED_MS);
  });
}

export function loadReply(scope: Scope, replyId: string): Promise<UnconfirmedReply | undefined> {
  return new Transaction(scope).peek(REPLY, replyId);
}

export function forgetReply({ services, guildId }: Scope, replyId: string): Promise<void> {
  return transact({ services, guildId }, async (tx) => {
    tx.delete(REPLY, replyId);
    tx.cancel('outbox', REPLY, replyId);
  });
}
