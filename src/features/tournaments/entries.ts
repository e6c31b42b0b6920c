import type { Venue } from '../../core/public/postings.ts';
import { readGame } from '../../core/public/timed-game.ts';
import type { Session } from '../../core/services.ts';
import { type Transaction, transact } from '../../core/transaction.ts';
import { type HeroOrder, ensureHero } from '../adventure/heroes.ts';
import { MAX_ENTRANTS } from './rules/seeding.ts';
import { type SignUp, seedOf } from './rules/tournament.ts';
import { entrantOf, proceed, TOURNAMENT_GAME } from './tournaments.ts';

export type EntryRefusal = 'gone' | 'closed' | 'full' | 'joined' | 'not-joined' | 'no-hero';

export function without(signUp: SignUp, memberId: string): SignUp {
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
    seedOf(signUp, session.memberId) === undefined ? 'not-joined' : without(signUp, session.memberId),
  );
}
