import { z } from 'zod';
import { type DocumentKind, memberKey, skipUnreadable } from '../../core/documents.ts';
import { postingShape, type Shown, type Venue } from '../../core/public/postings.ts';
import { save, type TimedGame, type Wait } from '../../core/public/timed-game.ts';
import type { Scope } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import { DAY_MS } from '../../engine/durations.ts';
import { PLAYER } from '../adventure/index.ts';
import { forBoth, noteRound, readDuellist } from '../duels/index.ts';
import { callTier, endCall } from './calls.ts';
import type { Bout } from './rules/bout.ts';
import { type Bracket, drawBracket, type Entrant, MIN_ENTRANTS, type Pace, timeOutBouts } from './rules/bracket.ts';
import { liveBouts } from './rules/standing.ts';
import { type OpenTournament, openPhase, phaseSchema, type SignUp, type TournamentPhase } from './rules/tournament.ts';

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
export const SERVER_TOURNAMENT: DocumentKind<{ id: string }> = {
  name: 'tournament-fixture',
  schema: z.object({ id: z.string() }),
  tags: () => [],
};

export async function currentTournament(tx: Transaction): Promise<SavedTournament | undefined> {
  const fixture = await tx.peek(SERVER_TOURNAMENT, ONLY);
  return fixture && tx.peek(TOURNAMENT, fixture.id);
}

export function makeCurrent(tx: Transaction, id: string): void {
  tx.write(SERVER_TOURNAMENT, ONLY, { id });
}

export function paceOf({ now, services }: Transaction): Pace {
  const turnMs = services.duelTurnMs;
  return { now, turnMs, openingMs: turnMs * services.content.rules.tuning.tournament.openingTurns };
}

export function drawn(bracket: Bracket): TournamentPhase {
  return { ...bracket, kind: 'drawn' };
}

/** Undefined if the member has no hero. */
export async function entrantOf(tx: Transaction, memberId: string): Promise<Entrant | undefined> {
  const hero = (await tx.read(PLAYER, memberId))?.hero;
  return hero && { who: { memberId, name: hero.name }, class: hero.sheet.class, hasLeft: false };
}

/** Seeds the entrants by rating, and equals in the order of joining. Each fights as the hero that they have now. */
export async function makeDraw(tx: Transaction, signUp: SignUp): Promise<TournamentPhase> {
  const rated: { entrant: Entrant; rating: number }[] = [];
  for (const signedUp of signUp.entrants) {
    const memberId = signedUp.who?.memberId;
    if (!memberId) continue;
    // One whose hero is damaged fights as they signed up, and so holds up nobody.
    const entrant = await entrantOf(tx, memberId).catch((error: unknown) => skipUnreadable(error) ?? signedUp);
    if (entrant) rated.push({ entrant, rating: (await readDuellist(tx, memberId)).rating.value });
  }
  if (rated.length < MIN_ENTRANTS) return { kind: 'called-off', why: 'too-few' };
  const entrants = rated.sort((a, b) => b.rating - a.rating).map(({ entrant }) => entrant);
  return drawn(drawBracket(entrants, paceOf(tx)));
}

function turnOf({ seeds, beat }: Bout): string {
  return `bout ${seeds.join('-')}, beat ${beat}`;
}

function waitsOf(tx: Transaction, phase: TournamentPhase): Wait[] {
  if (phase.kind === 'called-off') return [];
  if (phase.kind === 'drawn') {
    return liveBouts(phase).map((bout) => ({ turn: turnOf(bout), began: bout.turnBegan, ends: bout.turnEnds }));
  }
  // Members plan for the announced start, so an outage puts it off only until they have had a fair chance to join.
  const graceMs = tx.services.content.rules.tuning.tournament.graceMinutes * 60_000;
  return [{ turn: 'sign-up', began: phase.openedAt, ends: phase.startsAt, graceMs }];
}

function withWait(phase: TournamentPhase, { turn, began, ends }: Wait): TournamentPhase {
  if (phase.kind === 'called-off') return phase;
  if (phase.kind === 'sign-up') return { ...phase, openedAt: began, startsAt: ends };
  const retimed = (bout: Bout): Bout => (turnOf(bout) === turn ? { ...bout, turnBegan: began, turnEnds: ends } : bout);
  return { ...phase, tiers: phase.tiers.map((tier) => tier.map(retimed)) };
}

export const TOURNAMENT_GAME: TimedGame<SavedTournament> = {
  kind: TOURNAMENT,
  waitsOf: (tx, { phase }) => waitsOf(tx, phase),
  withWait: (saved, wait) => ({ ...saved, phase: withWait(saved.phase, wait) }),
  async timeOut(tx, saved) {
    const { phase } = saved;
    const { missedMove } = tx.services.content.rules.tuning.duel;
    if (phase.kind === 'sign-up') await proceed(tx, saved, await makeDraw(tx, phase));
    if (phase.kind === 'drawn') await proceed(tx, saved, drawn(timeOutBouts(phase, missedMove, paceOf(tx))));
  },
  callOff: (tx, saved) => proceed(tx, saved, { kind: 'called-off', why: 'unseen' }),
  // For so long its players can look at their bouts.
  keptMs: 7 * DAY_MS,
};

function liveTier(phase: TournamentPhase): number | undefined {
  return phase.kind === 'drawn' && liveBouts(phase).length > 0 ? phase.tiers.length - 1 : undefined;
}

async function noteRounds(tx: Transaction, before: Bracket, after: Bracket): Promise<void> {
  const tier = before.tiers.length - 1;
  for (const [index, { seeds, duel }] of (before.tiers[tier] ?? []).entries()) {
    const played = after.tiers[tier]?.[index]?.duel;
    const members = forBoth((seat) => after.entrants[seeds[seat] ?? -1]?.who?.memberId);
    if (duel && played) await noteRound(tx, members, duel, played);
  }
}

/** Moves a tournament on, and calls the players of a new tier. `answered` is as for `publish`. */
export async function proceed(
  tx: Transaction,
  saved: SavedTournament,
  phase: TournamentPhase,
  answered?: Venue,
): Promise<void> {
  const isOver = (each: TournamentPhase): boolean => waitsOf(tx, each).length === 0;
  if (saved.phase.kind === 'drawn' && phase.kind === 'drawn') await noteRounds(tx, saved.phase, phase);
  save(tx, TOURNAMENT_GAME, { ...saved, phase }, answered);
  if (isOver(phase) && !isOver(saved.phase)) tx.delete(SERVER_TOURNAMENT, ONLY);
  const [before, now] = [liveTier(saved.phase), liveTier(phase)];
  if (before !== now && before !== undefined) await endCall(tx, saved, before);
  if (before !== now && now !== undefined) callTier(tx, saved, now);
}

/** Whether the channel still wants its message, if that was deleted. An erasure redraws it even days after the final. */
export function isNews({ phase }: OpenTournament, now: number): boolean {
  if (phase.kind !== 'drawn') return phase.kind === 'sign-up';
  return liveBouts(phase).length > 0 || phase.tiers.flat().some(({ turnBegan }) => now - turnBegan < NEWS_MS);
}

export interface ShownTournament extends Shown {
  tournament: OpenTournament;
}

/** The tournament without its secret choices, which no screen may show. */
export async function loadTournament(scope: Scope, id: string): Promise<ShownTournament | undefined> {
  const saved = await new Transaction(scope).peek(TOURNAMENT, id);
  if (!saved) return undefined;
  const { venue, revision, phase } = saved;
  return { kind: TOURNAMENT, id, venue, revision, tournament: { id, phase: openPhase(phase) } };
}
