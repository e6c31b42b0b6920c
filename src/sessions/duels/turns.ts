import type { Move } from '../../game/combat/move.ts';
import { choose, concede, type Duel, type DuelRefusal, SEATS, type Seat } from '../../game/duel/duel.ts';
import type { Stage } from '../../game/duel/match.ts';
import type { Venue } from '../postings.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { duelOf, noteMove } from './duellists.ts';
import { advance, MATCH, type SavedMatch } from './matches.ts';
import { settle } from './settlement.ts';

type Live = Extract<Stage, { kind: 'live' }>;

export type TurnRefusal = DuelRefusal | 'gone' | 'spectator' | 'stale';

/** A duel at the start of a turn. */
export function liveStage(tx: Transaction, duel: Duel): Live {
  return { kind: 'live', duel, turnBegan: tx.now, turnEnds: tx.now + tx.services.duelTurnMs };
}

/** The stage that follows a change to a live duel. */
export async function stageAfter(tx: Transaction, match: SavedMatch, before: Live, duel: Duel): Promise<Stage> {
  if (duel.result) return settle(tx, match, duel);
  return duel.round === before.duel.round ? { ...before, duel } : liveStage(tx, duel);
}

function asDuellist(
  session: Session,
  id: string,
  answered: Venue | undefined,
  decide: (tx: Transaction, duel: Duel, seat: Seat) => Promise<Duel | TurnRefusal>,
): Promise<TurnRefusal | undefined> {
  return transact(session, async (tx) => {
    const match = await tx.read(MATCH, id);
    if (!match) return 'gone';
    const seat = SEATS.find((each) => match.members[each] === session.memberId);
    if (seat === undefined) return 'spectator';
    if (match.stage.kind !== 'live') return 'over';
    const duel = await decide(tx, match.stage.duel, seat);
    if (typeof duel === 'string') return duel;
    advance(tx, match, await stageAfter(tx, match, match.stage, duel), answered);
    return undefined;
  });
}

/** Locks in a move. With a `round`, only if the duel is still in it. */
export function chooseMove(
  session: Session,
  { id, round, move }: { id: string; round?: number; move: Move },
  answered?: Venue,
): Promise<TurnRefusal | undefined> {
  return asDuellist(session, id, answered, async (tx, duel, seat) => {
    if (round !== undefined && round !== duel.round) return 'stale';
    const next = choose(duel, seat, move);
    if (typeof next !== 'string') await noteMove(tx, session.memberId, duel.sides[seat], move);
    return next;
  });
}

export function yieldDuel(session: Session, id: string): Promise<TurnRefusal | undefined> {
  return asDuellist(session, id, undefined, async (_tx, duel, seat) => concede(duel, seat));
}

export function liveDuelOf(session: Session): Promise<string | undefined> {
  return duelOf(new Transaction(session), session.memberId);
}
