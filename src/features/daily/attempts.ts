import { z } from 'zod';
import { daysAfter } from '../../core/calendar.ts';
import { leaveMark, type MarkKind, readMark } from '../../core/marks.ts';
import type { Session } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import { NO_SERVER } from '../../platform/store/store.ts';
import {
  ensureHero,
  goBack,
  type HeroOrder,
  hasEnded,
  type Mode,
  modeOf,
  PLAYER,
  type Player,
  peekAtRun,
  resume,
  returnTo,
  type SavedRun,
  startRun,
} from '../adventure/index.ts';
import { readDay } from './days.ts';
import { enterResults, readAttempt, readAttempts, reportOf, settleAttempt } from './diary.ts';
import { DAILY_MODE, DAILY_RUN, DAILY_SLOT, isOpenAttempt, PRACTICE_MODE } from './modes.ts';
import type { DailyReport } from './ranking.ts';

/** What a member asks for besides today's dungeon. */
export interface DailyWish {
  /** For one who has no hero yet. */
  hero?: HeroOrder;
  /** The day to practise, if its counted attempt is over. */
  practise?: string;
  /** The earlier day whose open attempt they want to finish, or to give up. */
  finish?: string;
  giveUp?: string;
}

/**
 * `earlier` is an open attempt at another day, about which they have to choose first. `busy` is an open attempt that
 * stands in the way of practice. `past` is a day that they asked for, and can no longer enter as they asked.
 */
export type Opened = { kind: 'playing' | 'over' | 'no-hero' } | { kind: 'earlier' | 'busy' | 'past'; day: string };

/** The last day on which an erased person began a counted attempt. */
const ATTEMPT_MARK: MarkKind<string> = { name: 'daily', isGlobal: true, schema: z.string() };

export async function markLastAttempt(tx: Transaction, memberId: string): Promise<void> {
  if (tx.guildId !== NO_SERVER) return;
  const begun = (await tx.peek(DAILY_RUN, memberId))?.map.name;
  const ended = (await readAttempts(tx, memberId)).map(({ result }) => result.day);
  const last = [...ended, ...(begun ? [begun] : [])].sort().at(-1);
  if (last) await leaveMark(tx, ATTEMPT_MARK, memberId, last);
}

/** The counted attempt that a person is in the middle of. There is never more than one. */
export async function readOpenAttempt(tx: Transaction, memberId: string): Promise<SavedRun | undefined> {
  const saved = await peekAtRun(tx, memberId, DAILY_SLOT);
  return saved && isOpenAttempt(tx, saved) ? saved : undefined;
}

async function giveUp(tx: Transaction, player: Player, open: SavedRun): Promise<void> {
  await settleAttempt(tx, open, (await resume(tx, player, open)).game);
}

async function enter(tx: Transaction, player: Player, day: string, mode: Mode): Promise<Opened> {
  const kept = await peekAtRun(tx, player.memberId, DAILY_SLOT);
  if (kept?.map.name === day && modeOf(tx, kept.map) === mode && !hasEnded(kept)) await returnTo(tx, player, kept.map);
  else await startRun(tx, player, { name: day, hash: (await readDay(tx, day)).hash, origin: mode.origin });
  return { kind: 'playing' };
}

/** Begins or resumes the counted attempt at `today`, whose dungeon has to be stored already. */
export function openDaily(session: Session, today: string, wish: DailyWish = {}): Promise<Opened> {
  const { memberId } = session;
  return transact(session, async (tx): Promise<Opened> => {
    await enterResults(tx, memberId);
    await ensureHero(tx, memberId, wish.hero);
    const player = await tx.read(PLAYER, memberId);
    const isOver = (await readAttempt(tx, memberId, today)) !== undefined;
    if (!player) return { kind: isOver && !wish.practise ? 'over' : 'no-hero' };

    const open = await readOpenAttempt(tx, memberId);
    const { practise, finish } = wish;
    if (practise && (await readAttempt(tx, memberId, practise))) {
      // Practice takes the place of the counted run, which only one who has not moved yet can spare.
      if (open && open.run.turn > 0) return { kind: 'busy', day: open.map.name };
      return enter(tx, player, practise, PRACTICE_MODE);
    }
    // A button about another day must never begin today's attempt.
    const asked = practise ?? finish;
    if (asked && asked !== today && asked !== open?.map.name) return { kind: 'past', day: asked };

    if (open) {
      const day = open.map.name;
      // Just after midnight, another process may already have begun tomorrow's.
      if ([today, daysAfter(today, 1), finish].includes(day)) return enter(tx, player, day, DAILY_MODE);
      // One who only looked in has nothing to finish.
      if (open.run.turn > 0) {
        if (day !== wish.giveUp) return { kind: 'earlier', day };
        await giveUp(tx, player, open);
      }
    }
    if (isOver) return { kind: 'over' };
    const hadAttempt = (await readMark(tx, ATTEMPT_MARK, memberId)) === today;
    return enter(tx, player, today, hadAttempt ? PRACTICE_MODE : DAILY_MODE);
  });
}

/** Takes a member who is on a day's dungeon back to the run that they left for it. */
export function leaveDaily(session: Session): Promise<void> {
  return transact(session, async (tx) => {
    const player = await tx.read(PLAYER, session.memberId);
    if (player?.slot === DAILY_SLOT) await goBack(tx, player);
  });
}

export function loadReport(session: Session, day: string): Promise<DailyReport | undefined> {
  return reportOf(new Transaction(session), session.memberId, day);
}
