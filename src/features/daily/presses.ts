import { dayOf } from '../../core/calendar.ts';
import type { Context } from '../../core/context.ts';
import { skipUnreadable } from '../../core/documents.ts';
import { postOwn } from '../../core/public/answers.ts';
import { notice } from '../../core/screens/style.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import type { Message } from '../../platform/chat/message.ts';
import { type Reply, showPrivately, whisper } from '../../platform/chat/reply.ts';
import { loadCurrentRun, loadHero, namesake, runScreen, shownRunOf, showRun } from '../adventure/index.ts';
import { type DailyWish, leaveDaily, loadReport, openDaily } from './attempts.ts';
import { DAILY, DAILY_AS, DAILY_WISH, LEAVE_DAILY, SHARE_DAILY } from './controls.ts';
import { ensureDaily, loadDay } from './days.ts';
import { claimDailyShare, markDailyShared } from './diary.ts';
import { dailyOffer, earlierQuestion, finishFirst, pastDayScreen, resultScreen, sharedResult } from './screens.ts';

async function dailyScreen({ session, viewer }: Context, today: string, wish: DailyWish): Promise<Message> {
  const opened = await openDaily(session, today, wish);
  if (opened.kind === 'earlier') return earlierQuestion(viewer, opened.day);
  if (opened.kind === 'busy') return finishFirst(viewer, opened.day);
  if (opened.kind === 'past') return pastDayScreen(viewer, opened.day, await loadReport(session, opened.day));
  const report = opened.kind === 'over' && (await loadReport(session, today));
  if (report) return resultScreen(viewer, report);
  const current = await loadCurrentRun(session);
  return current ? runScreen(viewer, shownRunOf(viewer, current)) : dailyOffer(viewer, wish.practise);
}

export async function showDaily(context: Context, wish: DailyWish = {}): Promise<Reply> {
  const { services } = context.session;
  const today = dayOf(services.now());
  if (await loadDay(services, today)) return showPrivately(context.request, await dailyScreen(context, today, wish));
  const work = async (): Promise<Message> => {
    await ensureDaily(services, today);
    return dailyScreen(context, today, wish);
  };
  return { kind: 'slow', work };
}

async function share(context: Context, day: string): Promise<Reply> {
  const { request, session, viewer, publicViewer } = context;
  const name = (await loadHero(session).catch(skipUnreadable))?.hero.name ?? request.member.name;
  const report = (await claimDailyShare(session, day)) && (await loadReport(session, day));
  if (!report) return whisper(notice(viewer, 'daily-share-nothing'));
  const message = sharedResult(publicViewer, { memberId: session.memberId, name }, report);
  return postOwn(context, message, () => markDailyShared(session, day));
}

export const DAILY_PRESSES: PressHandler<Context>[] = [
  on(LEAVE_DAILY, async (context) => {
    await leaveDaily(context.session);
    return showRun(context);
  }),
  on(DAILY, (context) => showDaily(context)),
  on(DAILY_AS, (context, { practise, ...as }) => showDaily(context, { hero: namesake(context, as.class), practise })),
  on(DAILY_WISH, (context, { wish, day }) => showDaily(context, { [wish]: day })),
  on(SHARE_DAILY, (context, { day }) => share(context, day)),
];
