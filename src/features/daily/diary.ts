import { z } from 'zod';
import { dayOf, expiryOf, weekOf } from '../../core/calendar.ts';
import { type DocumentKind, type KindName, memberKey } from '../../core/documents.ts';
import type { Session } from '../../core/services.ts';
import { type Transaction, transact } from '../../core/transaction.ts';
import type { Game } from '../../engine/run/game.ts';
import { mayShare, type SavedRun, shareSchema } from '../adventure/index.ts';
import { readDay } from './days.ts';
import {
  type DailyReport,
  dailyResultSchema,
  isRanked,
  resultOf,
  scoreOf,
  streakAfter,
  streakSchema,
} from './ranking.ts';

const attemptSchema = z.object({
  result: dailyResultSchema,
  streak: streakSchema,
  replay: z.string(),
  rules: z.int(),
  /** The servers on whose boards it stands, and how far each has come with sharing it. `name` is the
   * member's own there, kept only where they have no hero to go by. */
  servers: z.record(z.string(), z.object({ share: shareSchema, name: z.string().optional() })),
});
type Attempt = z.infer<typeof attemptSchema>;

/** A person's counted attempts that are over, oldest first. It is the same in every server. */
export const DIARY: DocumentKind<{ memberId: string; attempts: Attempt[] }> = {
  name: 'diary',
  isGlobal: true,
  schema: z.object({ memberId: z.string(), attempts: z.array(attemptSchema) }),
  tags: ({ memberId }, guildId) => [memberKey(guildId, memberId)],
};

/** Has no document, only the deadline at which the board of that name is cleared. */
export const DATED_BOARD: KindName = { name: 'dated-board' };

export function datedBoard(kind: 'daily' | 'week', guildId: string, day: string): string {
  return `${kind}/${guildId}/${kind === 'week' ? weekOf(day) : day}`;
}

export async function readAttempts(tx: Transaction, memberId: string): Promise<Attempt[]> {
  return ((await tx.peek(DIARY, memberId))?.attempts ?? []).filter(
    ({ result }) => !tx.hasExpired(expiryOf(result.day)),
  );
}

export async function readAttempt(tx: Transaction, memberId: string, day: string): Promise<Attempt | undefined> {
  return (await readAttempts(tx, memberId)).find(({ result }) => result.day === day);
}

export function writeAttempts(tx: Transaction, memberId: string, attempts: Attempt[]): void {
  const due = attempts[0] && expiryOf(attempts[0].result.day);
  if (due) {
    tx.write(DIARY, memberId, { memberId, attempts });
    tx.schedule('deadlines', DIARY, memberId, due, due);
  } else {
    tx.delete(DIARY, memberId);
  }
}

export async function pruneDiary(tx: Transaction, memberId: string): Promise<void> {
  writeAttempts(tx, memberId, await readAttempts(tx, memberId));
}

/** What the attempts that stand on this server's boards add up to, in the week of `day`. */
export function weekTotal(attempts: Attempt[], guildId: string, day: string): { points: number; days: number } {
  const week = attempts.filter(
    ({ result, servers }) => servers[guildId] && isRanked(result) && weekOf(result.day) === weekOf(day),
  );
  return { points: week.reduce((sum, { result }) => sum + result.points, 0), days: week.length };
}

/** Puts a person's results on this server's boards, if any are not there yet. */
export async function enterResults(tx: Transaction, memberId: string): Promise<void> {
  const { guildId } = tx;
  const before = await readAttempts(tx, memberId);
  const missing = before.filter(({ servers }) => !servers[guildId]);
  if (missing.length === 0) return;
  const attempts = before.map((each) => ({ ...each, servers: { [guildId]: {}, ...each.servers } }));
  writeAttempts(tx, memberId, attempts);
  for (const { result } of missing.filter(({ result }) => isRanked(result))) {
    const enter = (board: string, score: number): void => {
      tx.rank(board, memberId, score);
      tx.schedule('deadlines', DATED_BOARD, board, expiryOf(result.day));
    };
    enter(datedBoard('daily', guildId, result.day), scoreOf(result));
    enter(datedBoard('week', guildId, result.day), weekTotal(attempts, guildId, result.day).points);
  }
}

/** Ends a counted attempt where `game` stands, and enters it on this server's boards. */
export async function settleAttempt(tx: Transaction, saved: SavedRun, game: Game): Promise<void> {
  const { memberId, map, rules, replay = '' } = saved;
  const result = resultOf(game, map.name, (await readDay(tx, map.name)).par);
  const attempts = await readAttempts(tx, memberId);
  const streak = streakAfter(attempts.findLast((each) => each.result.day < result.day)?.streak, result);
  const all = [...attempts, { result, streak, replay, rules, servers: {} }];
  writeAttempts(
    tx,
    memberId,
    all.sort((a, b) => a.result.day.localeCompare(b.result.day)),
  );
  await enterResults(tx, memberId);
}

/** Undefined until the person's counted attempt at that day is over. */
export async function reportOf(tx: Transaction, memberId: string, day: string): Promise<DailyReport | undefined> {
  const attempt = await readAttempt(tx, memberId, day);
  if (!attempt) return undefined;
  const { store } = tx.services;
  const board = datedBoard('daily', tx.guildId, day);
  return {
    result: attempt.result,
    streak: attempt.streak.days,
    place: (await store.rankOf(board, memberId))?.place,
    entrants: await store.rankingSize(board),
    isShared: attempt.servers[tx.guildId]?.share === 'posted',
    isToday: day === dayOf(tx.now),
  };
}

async function setShare(
  tx: Transaction,
  memberId: string,
  day: string,
  share: Attempt['servers'][string]['share'],
): Promise<void> {
  const attempts = (await readAttempts(tx, memberId)).map((each) =>
    each.result.day === day
      ? { ...each, servers: { ...each.servers, [tx.guildId]: { ...each.servers[tx.guildId], share } } }
      : each,
  );
  writeAttempts(tx, memberId, attempts);
}

/** Allows a day's result to be shown in this server, unless it has been or is just being. */
export function claimDailyShare(session: Session, day: string): Promise<boolean> {
  return transact(session, async (tx) => {
    await enterResults(tx, session.memberId);
    const attempt = await readAttempt(tx, session.memberId, day);
    if (!attempt || !mayShare(attempt.servers[tx.guildId]?.share, tx.now)) return false;
    await setShare(tx, session.memberId, day, tx.now);
    return true;
  });
}

export function markDailyShared({ receipt, ...session }: Session, day: string): Promise<void> {
  return transact(session, (tx) => setShare(tx, session.memberId, day, 'posted'));
}
