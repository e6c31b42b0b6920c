import { isDeepStrictEqual } from 'node:util';
import type { TitledMap } from '../../game/adventure/map-name.ts';
import type { Replayed, Retraced, RunBoard } from '../../game/ranking/boards.ts';
import { dayOf } from '../../game/ranking/calendar.ts';
import { resultOf } from '../../game/ranking/daily.ts';
import { RULES_VERSION } from '../../game/rules.ts';
import { titled } from '../adventure/mode.ts';
import { loadWorld } from '../adventure/worlds.ts';
import { readOpenAttempt } from '../daily/attempts.ts';
import { loadDayWorld, readDay } from '../daily/days.ts';
import { readAttempt } from '../daily/diary.ts';
import { DAILY_MODE } from '../daily/modes.ts';
import { PLAYER } from '../players.ts';
import { RECORD, recordId } from '../records/records.ts';
import { playBack } from '../records/replays.ts';
import type { Session } from '../services.ts';
import { Transaction } from '../transaction.ts';

type Route = (Replayed & { map: TitledMap }) | Extract<Retraced, string>;

async function recordRoute(
  tx: Transaction,
  { id, map }: { id: string; map: TitledMap },
  memberId: string,
): Promise<Route> {
  const record = await tx.read(RECORD, recordId(id, memberId));
  if (!record) return 'gone';
  if (record.rules !== RULES_VERSION) return 'changed';
  const played = await playBack(await loadWorld(tx, map.hash), map.hash, record.class, record.replay);
  return played?.game.outcome === 'won' && played.game.run.turn === record.turns ? { ...played, map } : 'changed';
}

async function dailyRoute(tx: Transaction, day: string, memberId: string): Promise<Route> {
  const attempt = await readAttempt(tx, memberId, day);
  if (!attempt?.servers[tx.guildId]) return 'gone';
  if (attempt.rules !== RULES_VERSION) return 'changed';
  const { hash, par } = await readDay(tx, day);
  const played = await playBack(await loadDayWorld(tx, day, hash), hash, attempt.result.class, attempt.replay);
  if (!played || !isDeepStrictEqual(resultOf(played.game, day, par), attempt.result)) return 'changed';
  return { ...played, map: titled(tx, { name: day, hash, origin: DAILY_MODE.origin }) };
}

/** A day's dungeon is kept from a reader who has it still to begin or to finish. */
async function wouldSpoil(tx: Transaction, readerId: string, day: string): Promise<boolean> {
  if (await readAttempt(tx, readerId, day)) return false;
  return day >= dayOf(tx.now) || (await readOpenAttempt(tx, readerId))?.map.name === day;
}

/** Plays a member's entry again. */
export async function loadRoute(session: Session, board: RunBoard, memberId: string): Promise<Retraced> {
  const tx = new Transaction(session);
  if (board.kind === 'week') return 'gone';
  if (board.kind === 'daily' && (await wouldSpoil(tx, session.memberId, board.day))) return 'spoiler';
  const route = await (board.kind === 'map' ? recordRoute(tx, board, memberId) : dailyRoute(tx, board.day, memberId));
  return typeof route === 'string' ? route : { ...route, memberId, name: (await tx.read(PLAYER, memberId))?.hero.name };
}
