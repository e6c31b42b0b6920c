import type { Rank } from '../platform/store/store.ts';
import { skipUnreadable } from './documents.ts';
import type { Session } from './services.ts';
import { Transaction } from './transaction.ts';

/** One page of a board, counted from 0, and the reader's own row wherever that stands. */
export interface Page<Row> {
  page: number;
  pages: number;
  size: number;
  rows: Row[];
  own: Row | undefined;
}

const PAGE_SIZE = 10;

/** One page of a board, or the last if there are fewer. A row that `describe` cannot find has just been removed. */
export async function loadPage<Row>(
  session: Session,
  board: string,
  wantedPage: number,
  describe: (tx: Transaction, rank: Rank) => Promise<Row | undefined>,
): Promise<Page<Row>> {
  const { store } = session.services;
  const size = await store.rankingSize(board);
  const pages = Math.max(1, Math.ceil(size / PAGE_SIZE));
  const page = Math.min(wantedPage, pages - 1);
  const ranks = await store.ranking(board, page * PAGE_SIZE, PAGE_SIZE);
  const own =
    ranks.find(({ memberId }) => memberId === session.memberId) ?? (await store.rankOf(board, session.memberId));
  const tx = new Transaction(session);
  const rowOf = (rank: Rank): Promise<Row | undefined> => describe(tx, rank).catch(skipUnreadable);
  const rows = await Promise.all(ranks.map(rowOf));
  return { page, pages, size, rows: rows.filter((row) => row !== undefined), own: own && (await rowOf(own)) };
}
