import type { Venue } from '../../core/public/postings.ts';
import { readGame } from '../../core/public/timed-game.ts';
import type { Session } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import type { Move } from '../../engine/combat/move.ts';
import type { DuelRefusal } from '../duels/index.ts';
import { type Bracket, chooseInBout, withdraw } from './rules/bracket.ts';
import { fateOf } from './rules/standing.ts';
import { seedOf } from './rules/tournament.ts';
import { currentTournament, drawn, paceOf, proceed, TOURNAMENT_GAME } from './tournaments.ts';

/** `over` is for anyone who has no bout to fight just now. */
type BoutRefusal = DuelRefusal | 'stale';

function asEntrant(
  session: Session,
  id: string,
  answered: Venue | undefined,
  decide: (tx: Transaction, bracket: Bracket, seed: number) => Bracket | BoutRefusal,
): Promise<BoutRefusal | undefined> {
  return transact(session, async (tx) => {
    const saved = await readGame(tx, TOURNAMENT_GAME, id);
    if (saved?.phase.kind !== 'drawn') return 'over';
    const seed = seedOf(saved.phase, session.memberId);
    const next = seed === undefined ? 'over' : decide(tx, saved.phase, seed);
    if (typeof next === 'string') return next;
    await proceed(tx, saved, drawn(next), answered);
    return undefined;
  });
}

/** The server's tournament, if the member is fighting a bout in it. */
export async function liveBoutOf(session: Session): Promise<{ id: string; beat: number } | undefined> {
  const saved = await currentTournament(new Transaction(session));
  if (saved?.phase.kind !== 'drawn') return undefined;
  const { id, phase } = saved;
  const seed = seedOf(phase, session.memberId);
  return seed !== undefined && fateOf(phase, seed) === 'fighting' ? { id, beat: phase.beat } : undefined;
}

/** Locks in a move in the member's own bout. */
export function chooseInTournament(
  session: Session,
  { id, beat, move }: { id: string; beat: number; move: Move },
  answered?: Venue,
): Promise<BoutRefusal | undefined> {
  return asEntrant(session, id, answered, (tx, bracket, seed) =>
    chooseInBout(bracket, { seed, move, beat }, paceOf(tx)),
  );
}

export function withdrawFromTournament(session: Session, id: string): Promise<BoutRefusal | undefined> {
  return asEntrant(session, id, undefined, (tx, bracket, seed) =>
    ['fighting', 'through'].includes(fateOf(bracket, seed)) ? withdraw(bracket, seed, paceOf(tx)) : 'over',
  );
}
