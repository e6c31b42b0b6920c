import { loadPage, type Page } from '../../core/page.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import type { Session } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import type { Hero } from '../../engine/entities/heroes.ts';
import { PLAYER } from '../adventure/index.ts';
import { ratingBoard, readDuellist } from './duellists.ts';
import type { Rating } from './rules/rating.ts';

/** A member's row on the board of duel ratings. */
export interface Standing {
  memberId: string;
  place: number;
  hero: Hero | undefined;
  rating: Rating;
}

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

export function figuresOf({
  place,
  rating: { value, deviation, wins, draws, losses },
}: Standing): Record<string, string> {
  const figures = { place, rating: value, deviation, wins, draws, losses };
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, figure.toFixed()]));
}

export function standingText({ words }: Viewer, standing: Standing | undefined): string {
  return standing ? words.say('standing', figuresOf(standing)) : words.say('standing-none');
}
