import type { Venue } from '../../core/public/postings.ts';
import { readGame } from '../../core/public/timed-game.ts';
import type { Session } from '../../core/services.ts';
import { type Transaction, transact } from '../../core/transaction.ts';
import { ensureHero, type HeroOrder } from '../adventure/index.ts';
import { SEATS } from '../duels/index.ts';
import { redrawCall } from './calls.ts';
import { MAX_ENTRANTS, withdraw } from './rules/bracket.ts';
import { type SignUp, seedOf, type TournamentPhase } from './rules/tournament.ts';
import {
  currentTournament,
  drawn,
  entrantOf,
  makeCurrent,
  makeDraw,
  paceOf,
  proceed,
  type SavedTournament,
  TOURNAMENT_GAME,
} from './tournaments.ts';

type EntryRefusal = 'gone' | 'closed' | 'full' | 'joined' | 'not-joined' | 'no-hero';

function withoutEntrant(signUp: SignUp, memberId: string): SignUp {
  return { ...signUp, entrants: signUp.entrants.filter(({ who }) => who?.memberId !== memberId) };
}

function changeSignUp(
  session: Session,
  id: string,
  answered: Venue | undefined,
  decide: (tx: Transaction, signUp: SignUp) => Promise<SignUp | EntryRefusal>,
): Promise<EntryRefusal | undefined> {
  return transact(session, async (tx) => {
    const saved = await readGame(tx, TOURNAMENT_GAME, id);
    if (!saved) return 'gone';
    if (saved.phase.kind !== 'sign-up') return 'closed';
    const next = await decide(tx, saved.phase);
    if (typeof next === 'string') return next;
    await proceed(tx, saved, next, answered);
    return undefined;
  });
}

/** A member who has no hero gets `newHero` in the same commit. */
export function joinTournament(
  session: Session,
  id: string,
  answered?: Venue,
  newHero?: HeroOrder,
): Promise<EntryRefusal | undefined> {
  const { memberId } = session;
  return changeSignUp(session, id, answered, async (tx, signUp) => {
    if (seedOf(signUp, memberId) !== undefined) return 'joined';
    if (signUp.entrants.length >= MAX_ENTRANTS) return 'full';
    await ensureHero(tx, memberId, newHero);
    const entrant = await entrantOf(tx, memberId);
    return entrant ? { ...signUp, entrants: [...signUp.entrants, entrant] } : 'no-hero';
  });
}

export function leaveTournament(session: Session, id: string, answered?: Venue): Promise<EntryRefusal | undefined> {
  return changeSignUp(session, id, answered, async (_tx, signUp) =>
    seedOf(signUp, session.memberId) === undefined ? 'not-joined' : withoutEntrant(signUp, session.memberId),
  );
}

/** Takes a member off the roster. After the draw they withdraw, and their place in the bracket loses its name. */
export async function forgetInTournament(tx: Transaction, id: string, memberId: string): Promise<void> {
  const saved = await readGame(tx, TOURNAMENT_GAME, id);
  if (!saved || saved.phase.kind === 'called-off') return;
  const { phase } = saved;
  const seed = seedOf(phase, memberId);
  if (seed === undefined) return;
  if (phase.kind === 'sign-up') return proceed(tx, saved, withoutEntrant(phase, memberId));
  const entrants = phase.entrants.map((entrant, each) => (each === seed ? { ...entrant, who: undefined } : entrant));
  await proceed(tx, saved, drawn(withdraw({ ...phase, entrants }, seed, paceOf(tx))));
  await redrawCall(tx, saved, phase.tiers.length - 1);
}

export function partOfTournament({ phase }: SavedTournament, memberId: string): object {
  if (phase.kind === 'called-off') return phase;
  const seed = seedOf(phase, memberId) ?? -1;
  const bouts = (phase.kind === 'drawn' ? phase.tiers.flat() : []).flatMap(({ seeds, duel }) =>
    SEATS.filter((seat) => seeds[seat] === seed).map((seat) => ({
      seat,
      result: duel?.result,
      yourSide: duel?.sides[seat],
    })),
  );
  return { you: phase.entrants[seed], bouts };
}

/** Opens the sign-up, whose message the caller posts at `venue`, unless the server has a tournament already. */
export function openTournament(
  session: Session,
  minutes: number,
  venue: Venue,
): Promise<{ id: string; isNew: boolean }> {
  return transact(session, async (tx) => {
    const current = await currentTournament(tx);
    if (current) {
      // Whoever asks may be missing its message, and a redraw posts a deleted one again.
      await proceed(tx, current, current.phase);
      return { id: current.id, isNew: false };
    }
    const id = tx.services.newId();
    const phase: TournamentPhase = {
      kind: 'sign-up',
      entrants: [],
      openedAt: tx.now,
      startsAt: tx.now + minutes * 60_000,
    };
    makeCurrent(tx, id);
    await proceed(tx, { id, revision: 0, venue, phase }, phase, venue);
    return { id, isNew: true };
  });
}

/** Closes the sign-up early. With an `id`, only if that is still the server's tournament. */
export function startTournament(
  session: Session,
  id?: string,
  answered?: Venue,
): Promise<'none' | 'started' | 'too-few' | undefined> {
  return transact(session, async (tx) => {
    const current = await currentTournament(tx);
    if (!current || (id ?? current.id) !== current.id) return 'none';
    if (current.phase.kind !== 'sign-up') return 'started';
    const phase = await makeDraw(tx, current.phase);
    if (phase.kind === 'called-off') return 'too-few';
    await proceed(tx, current, phase, answered);
    return undefined;
  });
}

export function cancelTournament(session: Session): Promise<'none' | undefined> {
  return transact(session, async (tx) => {
    const current = await currentTournament(tx);
    if (!current) return 'none';
    await proceed(tx, current, { kind: 'called-off', why: 'cancelled' });
    return undefined;
  });
}
