import { loadPage } from '../../core/page.ts';
import type { Session } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import { PLAYER } from '../adventure/players.ts';
import type { Page, Standing } from '../records/boards.ts';
import { ratingBoard, readDuellist } from './duellists.ts';

async function describe(tx: Transaction, { memberId, place }: { memberId: string; place: number }): Promise<Standing> {
  const { rating } = await readDuellist(tx, memberId);
  return { memberId, place, rating, hero: (await tx.peek(PLAYER, memberId))?.hero };
}

/** Undefined until the member has fought a rated duel. */
export async function standingOf(session: Session): Promise<Standing | undefined> {
  const rank = await session.services.store.rankOf(ratingBoard(session.guildId), session.memberId);
  return rank && describe(new Transaction(session), rank);
}

export function loadStandings(session: Session, page: number): Promise<Page<Standing>> {
  return loadPage(session, ratingBoard(session.guildId), page, describe);
}
