import { z } from 'zod';
import { openView } from '../../game/duel/duel.ts';
import { matchSchema, type OpenMatch, type Stage } from '../../game/duel/match.ts';
import { type DocumentKind, keyOf, memberKey } from '../documents.ts';
import type { Scope } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';

/** How long the answer to a press has to bring the public message up to date, before the outbox does. */
const GRACE_MS = 4000;
/** How long a match that is over can still be looked at, and its Rematch button pressed. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const venueSchema = z.object({
  channelId: z.string(),
  /** Unknown until the message has been posted. */
  messageId: z.string().optional(),
  locale: z.string(),
  allowed: z.object({ embeds: z.boolean(), files: z.boolean() }),
});

/** Where a match's public message is, and what it may hold. */
export type Venue = z.infer<typeof venueSchema>;

const savedMatchSchema = matchSchema.extend({ revision: z.int(), venue: venueSchema });
export type SavedMatch = z.infer<typeof savedMatchSchema>;

export const MATCH: DocumentKind<SavedMatch> = {
  name: 'match',
  schema: savedMatchSchema,
  tags: ({ members }, guildId) => members.map((id) => memberKey(guildId, id)),
};

function deadlineOf(stage: Stage, now: number): number {
  if (stage.kind === 'challenge') return stage.expiresAt;
  return stage.kind === 'live' ? stage.turnEnds : now + KEPT_MS;
}

/**
 * Moves a match on, with its next deadline and a redraw in the outbox. `answered` is the public message that the
 * caller is about to update, if any; when that is the match's own, the outbox only stands by.
 */
export function advance(tx: Transaction, match: SavedMatch, stage: Stage, answered?: Venue): void {
  const isOwn = answered !== undefined && (match.venue.messageId ?? answered.messageId) === answered.messageId;
  const revision = match.revision + 1;
  tx.write(MATCH, match.id, { ...match, stage, revision, venue: isOwn ? answered : match.venue });
  tx.schedule('deadlines', MATCH, match.id, deadlineOf(stage, tx.now), revision);
  // A message with no id yet is probably on its way, and the outbox would post a second.
  const standsBy = isOwn || match.venue.messageId === undefined;
  tx.schedule('outbox', MATCH, match.id, tx.now + (standsBy ? GRACE_MS : 0), revision);
}

export interface ShownMatch {
  match: OpenMatch;
  venue: Venue;
  revision: number;
}

/** The match without its secret choices, which never leave the sessions. */
export async function loadMatch(scope: Scope, id: string): Promise<ShownMatch | undefined> {
  const saved = await new Transaction(scope).read(MATCH, id);
  if (!saved) return undefined;
  const { venue, revision, stage, ...rest } = saved;
  const open = 'duel' in stage ? { ...stage, duel: openView(stage.duel) } : stage;
  return { match: { ...rest, stage: open }, venue, revision };
}

/** Records that the public message shows this revision, so the outbox need not send it. */
export function markShown({ services, guildId }: Scope, id: string, revision: number): Promise<void> {
  return services.store.finish({ queue: 'outbox', key: keyOf(MATCH, guildId, id), revision });
}

/** Records that `drawn` was posted as the match's public message, unless a press has meanwhile revealed another. */
export function markPosted({ services, guildId }: Scope, drawn: ShownMatch, messageId: string): Promise<void> {
  const { id } = drawn.match;
  return transact({ services, guildId }, async (tx) => {
    const match = await tx.read(MATCH, id);
    if (!match || match.venue.messageId !== drawn.venue.messageId) return;
    tx.write(MATCH, id, { ...match, venue: { ...match.venue, messageId } });
    if (match.revision === drawn.revision) tx.cancel('outbox', MATCH, id);
    else tx.schedule('outbox', MATCH, id, tx.now, match.revision);
  });
}
