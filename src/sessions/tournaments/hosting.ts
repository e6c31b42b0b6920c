import { drawBracket, type Entrant } from '../../game/tournament/bracket.ts';
import { MIN_ENTRANTS } from '../../game/tournament/seeding.ts';
import type { Phase, SignUp } from '../../game/tournament/tournament.ts';
import { readDuellist } from '../duels/duellists.ts';
import type { Venue } from '../postings.ts';
import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { entrantOf } from './entries.ts';
import { currentTournament, drawn, makeCurrent, paceOf, proceed } from './tournaments.ts';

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
      proceed(tx, current, current.phase);
      return { id: current.id, isNew: false };
    }
    const id = tx.services.newId();
    const phase: Phase = { kind: 'sign-up', entrants: [], openedAt: tx.now, startsAt: tx.now + minutes * 60_000 };
    makeCurrent(tx, id);
    proceed(tx, { id, revision: 0, venue, phase }, phase, venue);
    return { id, isNew: true };
  });
}

/** Seeds the entrants by rating, and equals in the order of joining. Each fights as the hero that they have now. */
export async function makeDraw(tx: Transaction, signUp: SignUp): Promise<Phase> {
  const rated: { entrant: Entrant; rating: number }[] = [];
  for (const { memberId } of signUp.entrants.flatMap(({ who }) => who ?? [])) {
    const entrant = await entrantOf(tx, memberId);
    if (entrant) rated.push({ entrant, rating: (await readDuellist(tx, memberId)).rating.value });
  }
  if (rated.length < MIN_ENTRANTS) return { kind: 'called-off', why: 'too-few' };
  const entrants = rated.sort((a, b) => b.rating - a.rating).map(({ entrant }) => entrant);
  return drawn(drawBracket(entrants, paceOf(tx)));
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
    proceed(tx, current, phase, answered);
    return undefined;
  });
}

export function cancelTournament(session: Session): Promise<'none' | undefined> {
  return transact(session, async (tx) => {
    const current = await currentTournament(tx);
    if (!current) return 'none';
    proceed(tx, current, { kind: 'called-off', why: 'cancelled' });
    return undefined;
  });
}
