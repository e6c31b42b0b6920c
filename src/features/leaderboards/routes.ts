import { isDeepStrictEqual } from 'node:util';
import { dayOf } from '../../core/calendar.ts';
import type { Session } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import type { HeroClass } from '../../engine/entities/sheet.ts';
import { RULES_VERSION } from '../../engine/rules.ts';
import type { TitledMap } from '../../engine/run/map-name.ts';
import type { World } from '../../engine/run/world.ts';
import { loadAdventure, titled } from '../adventure/index.ts';
import {
  DAILY_MODE,
  type DailyResult,
  loadDungeon,
  readAttempt,
  readDay,
  readOpenAttempt,
  resultOf,
} from '../daily/index.ts';
import { playBack, RECORD, type Route, recordId, routeOf } from '../records/index.ts';
import type { RunBoard } from './boards.ts';
import { type BoardEntry, nameOnBoards } from './entries.ts';

/** The way that a ranked run took, and how it ended. */
export interface Trace {
  map: TitledMap;
  world: World;
  class: HeroClass;
  outcome: DailyResult['outcome'];
  turns: number;
  route: Route;
}

/** An entry's way, or why it is not shown: `changed` is a run that today's rules do not play out to its score. */
export type Retraced = (Trace & Pick<BoardEntry, 'memberId' | 'name'>) | 'gone' | 'spoiler' | 'changed';

type Found = Trace | Extract<Retraced, string>;

async function recordRoute(
  tx: Transaction,
  { id, map }: { id: string; map: TitledMap },
  memberId: string,
): Promise<Found> {
  const record = await tx.peek(RECORD, recordId(id, memberId));
  if (!record) return 'gone';
  const { route, turns } = record;
  if (!route) return 'changed';
  return {
    map,
    world: (await loadAdventure(tx, map.hash)).firstWorld,
    class: record.class,
    outcome: 'won',
    turns,
    route,
  };
}

async function dailyRoute(tx: Transaction, day: string, memberId: string): Promise<Found> {
  const attempt = await readAttempt(tx, memberId, day);
  if (!attempt?.servers[tx.guildId]) return 'gone';
  if (attempt.rules !== RULES_VERSION) return 'changed';
  const { hash, par } = await readDay(tx, day);
  const played = await playBack(
    (await loadDungeon(tx, day, hash)).firstWorld,
    hash,
    attempt.result.class,
    attempt.replay,
  );
  if (!played || !isDeepStrictEqual(resultOf(played.game, day, par), attempt.result)) return 'changed';
  const { class: heroClass, outcome, turns } = attempt.result;
  return {
    world: played.game.run.world,
    class: heroClass,
    outcome,
    turns,
    route: routeOf(played),
    map: titled(tx, { name: day, hash, origin: DAILY_MODE.origin }),
  };
}

/** A day's dungeon is kept from a reader who has it still to begin or to finish. */
async function wouldSpoil(tx: Transaction, readerId: string, day: string): Promise<boolean> {
  if (await readAttempt(tx, readerId, day)) return false;
  return day >= dayOf(tx.now) || (await readOpenAttempt(tx, readerId))?.map.name === day;
}

/** The way that a member's entry took. */
export async function loadRoute(session: Session, board: RunBoard, memberId: string): Promise<Retraced> {
  const tx = new Transaction(session);
  if (board.kind === 'week') return 'gone';
  if (board.kind === 'daily' && (await wouldSpoil(tx, session.memberId, board.day))) return 'spoiler';
  const route = await (board.kind === 'map' ? recordRoute(tx, board, memberId) : dailyRoute(tx, board.day, memberId));
  return typeof route === 'string' ? route : { ...route, memberId, name: await nameOnBoards(tx, memberId) };
}
