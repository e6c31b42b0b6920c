import type { Venue } from '../../core/public/postings.ts';
import { readGame } from '../../core/public/timed-game.ts';
import type { Session } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import type { Move } from '../../engine/combat/move.ts';
import { duelOf, MATCH_GAME, playOn } from './matches.ts';
import { choose, concede, type Duel, type DuelRefusal, SEATS, type Seat } from './rules/duel.ts';

export type TurnRefusal = DuelRefusal | 'gone' | 'spectator' | 'stale';

function asDuellist(
  session: Session,
  id: string,
  answered: Venue | undefined,
  decide: (duel: Duel, seat: Seat) => Duel | TurnRefusal,
): Promise<TurnRefusal | undefined> {
  return transact(session, async (tx) => {
    const match = await readGame(tx, MATCH_GAME, id);
    if (!match) return 'gone';
    const seat = SEATS.find((each) => match.members[each] === session.memberId);
    if (seat === undefined) return 'spectator';
    if (match.stage.kind !== 'live') return 'over';
    const duel = decide(match.stage.duel, seat);
    if (typeof duel === 'string') return duel;
    await playOn(tx, match, match.stage, duel, answered);
    return undefined;
  });
}

/** Locks in a move. With a `round`, only if the duel is still in it. */
export function chooseMove(
  session: Session,
  { id, round, move }: { id: string; round?: number; move: Move },
  answered?: Venue,
): Promise<TurnRefusal | undefined> {
  return asDuellist(session, id, answered, (duel, seat) =>
    round !== undefined && round !== duel.round ? 'stale' : choose(duel, seat, move),
  );
}

export function yieldDuel(session: Session, id: string): Promise<TurnRefusal | undefined> {
  return asDuellist(session, id, undefined, concede);
}

export function liveDuelOf(session: Session): Promise<string | undefined> {
  return duelOf(new Transaction(session), session.memberId);
}
