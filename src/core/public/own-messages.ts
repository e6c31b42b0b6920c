import { z } from 'zod';
import { DAY_MS } from '../../engine/durations.ts';
import { type DocumentKind, memberKey } from '../documents.ts';
import { notice } from '../screens/style.ts';
import type { Scope, Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { type Poster, postingShape, publish, type Shown, type Venue } from './postings.ts';

const KEPT_MS = 30 * DAY_MS;

const ownMessageSchema = z.object({ ...postingShape, memberId: z.string().optional() });

/** By message: a public one that is all about one member, such as a shared win, so that their erasure can clear it. */
export const OWN_MESSAGE: DocumentKind<z.infer<typeof ownMessageSchema>> = {
  name: 'own-message',
  schema: ownMessageSchema,
  tags: ({ memberId }, guildId) => (memberId ? [memberKey(guildId, memberId)] : []),
};

export function noteOwnMessage({ services, guildId, memberId }: Session, channel: Venue, id: string): Promise<void> {
  return transact({ services, guildId }, async (tx) => {
    tx.write(OWN_MESSAGE, id, { id, revision: 0, venue: { ...channel, messageId: id }, memberId });
    tx.schedule('deadlines', OWN_MESSAGE, id, tx.now + KEPT_MS);
  });
}

/** Has a public message replaced by one that names nobody. */
export function clearMessage(tx: Transaction, venue: Venue): void {
  const id = venue.messageId;
  if (id === undefined) return;
  const revision = publish(tx, OWN_MESSAGE, { id, revision: 0, venue });
  tx.schedule('deadlines', OWN_MESSAGE, id, tx.now + DAY_MS, revision);
}

export async function forgetOwnMessage(tx: Transaction, id: string): Promise<void> {
  const message = await tx.read(OWN_MESSAGE, id);
  if (message) clearMessage(tx, message.venue);
}

export async function loadOwnMessage(scope: Scope, id: string): Promise<Shown | undefined> {
  const message = await new Transaction(scope).peek(OWN_MESSAGE, id);
  return message && { ...message, kind: OWN_MESSAGE };
}

/** It is drawn only once its member is erased. */
export async function ownMessagePoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadOwnMessage(scope, id);
  return shown && { shown, draw: async (viewer) => notice(viewer, 'privacy-message-cleared'), isWorthPosting: false };
}
