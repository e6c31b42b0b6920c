import { daysAfter, startOf } from '../../../core/calendar.ts';
import { DAILY_WISH, SHARE_DAILY, todayButton } from '../controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, lines, paragraphs } from '../../../core/screens/style.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import type { Button } from '../../../platform/chat/message.ts';
import type { Ending } from '../../adventure/current-run.ts';
import { boardButton } from '../../leaderboards/controls.ts';
import type { DailyReport, DailyResult } from '../ranking.ts';

const ENDINGS: Record<DailyResult['outcome'], string> = { won: '🏰', fallen: '💀', abandoned: '🏳️' };

/** A square for each task, in no order that could give one away, and how the attempt ended. */
function squaresOf({ tasks: { done, all }, outcome }: DailyResult): string {
  return '🟩'.repeat(done) + '⬛'.repeat(all - done) + ENDINGS[outcome];
}

/** How a counted attempt went, with nothing of the map in it. */
export function resultLines({ words }: Viewer, { result, streak, place, entrants }: DailyReport): string {
  const { outcome, turns, par, points, tasks } = result;
  return lines(
    squaresOf(result),
    words.say(`daily-${outcome}`, { turns, par, ...tasks }),
    `⭐ ${words.say('daily-points', { points })}`,
    place !== undefined && `🏆 ${words.say('daily-place', { place, entrants })}`,
    streak > 0 && `🔥 ${words.say('daily-streak', { streak })}`,
  );
}

export function nextDungeonLine({ words }: Viewer, { result, isToday }: DailyReport): string {
  return isToday
    ? words.say('daily-next', { when: countdown(startOf(daysAfter(result.day, 1))) })
    : words.say('daily-next-open');
}

export function resultButtons(viewer: Viewer, { result: { day }, isShared, isToday }: DailyReport): Button[] {
  return [
    ...(isToday ? [] : [todayButton(viewer)]),
    ...(isShared ? [] : [button(viewer, 'share', SHARE_DAILY.id({ day }), { emoji: '📣', style: 'primary' })]),
    boardButton(viewer, `daily/${day}`),
    button(viewer, 'practise', DAILY_WISH.id({ wish: 'practise', day }), { emoji: '🔄' }),
  ];
}

/** The last screen of a counted attempt shows its result. */
export function dailyEnding(viewer: Viewer, report: DailyReport): Ending {
  const text = paragraphs(resultLines(viewer, report), nextDungeonLine(viewer, report));
  return { text, buttons: resultButtons(viewer, report), isResult: true };
}

