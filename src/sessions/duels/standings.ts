import type { Rating } from '../../game/duel/rating.ts';
import type { Hero } from '../../game/entities/heroes.ts';
import { PLAYER } from '../players.ts';
import type { Session } from '../services.ts';
import { Transaction } from '../transaction.ts';
import { ratingBoard, readDuellist } from './duellists.ts';

const PAGE_SIZE = 10;

export interface Standing {
  memberId: string;
  place: number;
  hero: Hero | undefined;
  rating: Rating;
}

async function describe(tx: Transaction, { memberId, place }: { memberId: string; place: number }): Promise<Standing> {
  const { rating } = await readDuellist(tx, memberId);
  return { memberId, place, rating, hero: (await tx.read(PLAYER, memberId))?.hero };
}

/** Undefined until the member has fought a rated duel. */
export async function standingOf(session: Session): Promise<Standing | undefined> {
  const rank = await session.services.store.rankOf(ratingBoard(session.guildId), session.memberId);
  return rank && describe(new Transaction(session), rank);
}

/** One page of the server's ratings, counted from 0, or the last page if there are fewer. */
export async function loadStandings(
  session: Session,
  wantedPage: number,
): Promise<{ page: number; pages: number; rows: Standing[]; own: Standing | undefined }> {
  const { store } = session.services;
  const board = ratingBoard(session.guildId);
  const pages = Math.max(1, Math.ceil((await store.rankingSize(board)) / PAGE_SIZE));
  const page = Math.min(wantedPage, pages - 1);
  const tx = new Transaction(session);
  const ranks = await store.ranking(board, page * PAGE_SIZE, PAGE_SIZE);
  return {
    page,
    pages,
    rows: await Promise.all(ranks.map((rank) => describe(tx, rank))),
    own: await standingOf(session),
  };
}
