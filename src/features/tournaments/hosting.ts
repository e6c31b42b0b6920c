import type { Venue } from '../../core/public/postings.ts';
import type { Session } from '../../core/services.ts';
import { transact } from '../../core/transaction.ts';
import type { Phase } from './rules/tournament.ts';
import { currentTournament, makeCurrent, makeDraw, proceed } from './tournaments.ts';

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
    const phase: Phase = { kind: 'sign-up', entrants: [], openedAt: tx.now, startsAt: tx.now + minutes * 60_000 };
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
