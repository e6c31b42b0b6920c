import type { z } from 'zod';
import { openView } from '../../game/duel/duel.ts';
import { matchSchema, type OpenMatch, type Stage } from '../../game/duel/match.ts';
import { DAY_MS } from '../../game/durations.ts';
import { type DocumentKind, memberKey } from '../documents.ts';
import { postingShape, publish, type Shown, type Venue } from '../postings.ts';
import type { Scope } from '../services.ts';
import { Transaction } from '../transaction.ts';

/** How long a match that is over can still be looked at, and its Rematch button pressed. */
const KEPT_MS = 30 * DAY_MS;

const savedMatchSchema = matchSchema.extend(postingShape);
export type SavedMatch = z.infer<typeof savedMatchSchema>;

export const MATCH: DocumentKind<SavedMatch> = {
  name: 'match',
  schema: savedMatchSchema,
  tags: ({ members }, guildId) => members.filter(Boolean).map((id) => memberKey(guildId, id)),
};

function deadlineOf(stage: Stage, now: number): number {
  if (stage.kind === 'challenge') return stage.expiresAt;
  return stage.kind === 'live' ? stage.turnEnds : now + KEPT_MS;
}

/** Moves a match on, with its next deadline and a redraw in the outbox. `answered` is as for `publish`. */
export function advance(tx: Transaction, match: SavedMatch, stage: Stage, answered?: Venue): void {
  const revision = publish(tx, MATCH, { ...match, stage }, answered);
  tx.schedule('deadlines', MATCH, match.id, deadlineOf(stage, tx.now), revision);
}

export interface ShownMatch extends Shown {
  match: OpenMatch;
}

/** The match without its secret choices, which never leave the sessions. */
export async function loadMatch(scope: Scope, id: string): Promise<ShownMatch | undefined> {
  const saved = await new Transaction(scope).read(MATCH, id);
  if (!saved) return undefined;
  const { venue, revision, stage, ...rest } = saved;
  const open = 'duel' in stage ? { ...stage, duel: openView(stage.duel) } : stage;
  return { kind: MATCH, id, match: { ...rest, stage: open }, venue, revision };
}
