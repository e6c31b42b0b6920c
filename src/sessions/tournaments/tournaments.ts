import { z } from 'zod';
import { DAY_MS } from '../../game/durations.ts';
import type { Bracket, Pace } from '../../game/tournament/bracket.ts';
import { liveBouts } from '../../game/tournament/standing.ts';
import { type OpenTournament, openPhase, type Phase, phaseSchema } from '../../game/tournament/tournament.ts';
import { type DocumentKind, memberKey } from '../documents.ts';
import { postingShape, publish, type Shown, type Venue } from '../postings.ts';
import type { Scope } from '../services.ts';
import { Transaction } from '../transaction.ts';
import { callTier } from './calls.ts';

/** How long the players of a tournament that is over can still look at their bouts. */
const KEPT_MS = 7 * DAY_MS;
const NEWS_MS = 10 * 60 * 1000;
const ONLY = 'current';

const savedSchema = z.object({ ...postingShape, phase: phaseSchema });
export type SavedTournament = z.infer<typeof savedSchema>;

export const TOURNAMENT: DocumentKind<SavedTournament> = {
  name: 'tournament',
  schema: savedSchema,
  tags: ({ phase }, guildId) =>
    ('entrants' in phase ? phase.entrants : []).flatMap(({ who }) => (who ? memberKey(guildId, who.memberId) : [])),
};

/** Names the server's one tournament for as long as it is not over. */
const FIXTURE: DocumentKind<{ id: string }> = {
  name: 'tournament-fixture',
  schema: z.object({ id: z.string() }),
  tags: () => [],
};

export async function currentTournament(tx: Transaction): Promise<SavedTournament | undefined> {
  const fixture = await tx.peek(FIXTURE, ONLY);
  return fixture && tx.peek(TOURNAMENT, fixture.id);
}

export function makeCurrent(tx: Transaction, id: string): void {
  tx.write(FIXTURE, ONLY, { id });
}

export function paceOf({ now, services }: Transaction): Pace {
  const turnMs = services.duelTurnMs;
  return { now, turnMs, openingMs: turnMs * services.content.rules.tuning.tournament.openingTurns };
}

export function drawn(bracket: Bracket): Phase {
  return { ...bracket, kind: 'drawn' };
}

/** When it next moves on by itself. Undefined once it is over. */
export function dueOf(phase: Phase): number | undefined {
  if (phase.kind === 'sign-up') return phase.startsAt;
  const ends = phase.kind === 'drawn' ? liveBouts(phase).map(({ turnEnds }) => turnEnds) : [];
  return ends.length > 0 ? Math.min(...ends) : undefined;
}

function tiersBegun(phase: Phase): number {
  return phase.kind === 'drawn' ? phase.tiers.length : 0;
}

/** Moves a tournament on, with its next deadline, a redraw, and the call to a new tier. `answered` is as for `publish`. */
export function proceed(tx: Transaction, saved: SavedTournament, phase: Phase, answered?: Venue): void {
  const due = dueOf(phase);
  const revision = publish(tx, TOURNAMENT, { ...saved, phase }, answered);
  tx.schedule('deadlines', TOURNAMENT, saved.id, due ?? tx.now + KEPT_MS, revision);
  if (due === undefined && dueOf(saved.phase) !== undefined) tx.delete(FIXTURE, ONLY);
  if (due !== undefined && tiersBegun(phase) > tiersBegun(saved.phase)) callTier(tx, saved, tiersBegun(phase) - 1);
}

/** Whether the channel still wants its message, if that was deleted. An erasure redraws it even days after the final. */
export function isNews({ phase }: OpenTournament, now: number): boolean {
  if (phase.kind !== 'drawn') return phase.kind === 'sign-up';
  return liveBouts(phase).length > 0 || phase.tiers.flat().some(({ turnBegan }) => now - turnBegan < NEWS_MS);
}

export interface ShownTournament extends Shown {
  tournament: OpenTournament;
}

/** The tournament without its secret choices, which never leave the sessions. */
export async function loadTournament(scope: Scope, id: string): Promise<ShownTournament | undefined> {
  const saved = await new Transaction(scope).read(TOURNAMENT, id);
  if (!saved) return undefined;
  const { venue, revision, phase } = saved;
  return { kind: TOURNAMENT, id, venue, revision, tournament: { id, phase: openPhase(phase) } };
}
