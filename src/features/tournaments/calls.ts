import { z } from 'zod';
import type { DocumentKind } from '../../core/documents.ts';
import { type Posting, postingShape, publish, type Shown } from '../../core/public/postings.ts';
import type { Scope } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import { DAY_MS } from '../../engine/durations.ts';

/** Longer than a tier lasts, and than the outbox keeps trying. */
const KEPT_MS = DAY_MS;

const callSchema = z.object({
  ...postingShape,
  tournament: z.string(),
  tier: z.int(),
  isOver: z.boolean().default(false),
});
type Call = z.infer<typeof callSchema>;

/** The one new message that notifies a tier's players, as an edit cannot. Who they are is read from the tournament. */
export const CALL: DocumentKind<Call> = { name: 'tournament-call', schema: callSchema, tags: () => [] };

export function callTier(tx: Transaction, tournament: Posting, tier: number): void {
  const id = `${tournament.id}-${tier}`;
  const venue = { ...tournament.venue, messageId: undefined };
  const revision = publish(tx, CALL, { id, revision: 0, venue, tournament: tournament.id, tier, isOver: false });
  // No reply is about to post it, so the outbox need not stand by.
  tx.schedule('outbox', CALL, id, tx.now, revision);
  tx.schedule('deadlines', CALL, id, tx.now + KEPT_MS, revision);
}

/** Has the call's message say that its tier is over. */
export async function endCall(tx: Transaction, tournament: Posting, tier: number): Promise<void> {
  const call = await tx.peek(CALL, `${tournament.id}-${tier}`);
  if (call) publish(tx, CALL, { ...call, isOver: true });
}

/** Has a call that still names its players drawn again. */
export async function redrawCall(tx: Transaction, tournament: Posting, tier: number): Promise<void> {
  const call = await tx.peek(CALL, `${tournament.id}-${tier}`);
  if (call && !call.isOver) publish(tx, CALL, call);
}

export async function loadCall(scope: Scope, id: string): Promise<(Shown & Call) | undefined> {
  const call = await new Transaction(scope).read(CALL, id);
  return call && { ...call, kind: CALL };
}
