import { DAILY_AS, DAILY_WISH, todayButton } from '../controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, CLASS_EMOJI, COLOURS, lines, notice, paragraphs } from '../../../core/screens/style.ts';
import { mention } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { classButtons, heroOffer } from '../../adventure/screens/heroes.ts';
import { dateOf } from '../../adventure/screens/names.ts';
import { boardButton } from '../../leaderboards/controls.ts';
import type { DailyReport } from '../ranking.ts';
import { nextDungeonLine, resultButtons, resultLines } from './result.ts';

function titleOf(viewer: Viewer, { result }: DailyReport): string {
  return viewer.words.say('map-title-daily', { date: dateOf(viewer, result.day) });
}

/** The offer of a hero, with buttons that lead on into the dungeon. */
export function dailyOffer(viewer: Viewer, practise: string | undefined): Message {
  const buttons = classButtons(viewer, (heroClass) => DAILY_AS.id({ class: heroClass, practise }));
  return heroOffer(viewer, buttons, 'daily-offer');
}

export function earlierQuestion(viewer: Viewer, day: string): Message {
  return notice(viewer, 'daily-earlier', { date: dateOf(viewer, day) }, [
    button(viewer, 'finish-daily', DAILY_WISH.id({ wish: 'finish', day }), { style: 'primary' }),
    button(viewer, 'give-up', DAILY_WISH.id({ wish: 'giveUp', day }), { style: 'danger' }),
  ]);
}

export function finishFirst(viewer: Viewer, day: string): Message {
  return notice(viewer, 'daily-finish-first', { date: dateOf(viewer, day) }, [
    button(viewer, 'finish-daily', DAILY_WISH.id({ wish: 'finish', day }), { style: 'primary' }),
  ]);
}

/** The result of an earlier day, or that nothing of it is kept. */
export function pastDayScreen(viewer: Viewer, day: string, report: DailyReport | undefined): Message {
  return report ? resultScreen(viewer, report) : notice(viewer, 'daily-past', { date: dateOf(viewer, day) }, [todayButton(viewer)]);
}

/** For a person who has had today's attempt. */
export function resultScreen(viewer: Viewer, report: DailyReport): Message {
  const description = paragraphs(resultLines(viewer, report), nextDungeonLine(viewer, report));
  const embed = { title: titleOf(viewer, report), description, color: COLOURS.gold };
  return { embeds: [embed], rows: [resultButtons(viewer, report)] };
}

export function sharedResult(viewer: Viewer, memberId: string, report: DailyReport): Message {
  const { class: heroClass, day, outcome } = report.result;
  const who = `${CLASS_EMOJI[heroClass]} ${mention(memberId)} · ${viewer.words.say(`class-${heroClass}`)}`;
  const embed = {
    title: titleOf(viewer, report),
    description: lines(who, resultLines(viewer, report)),
    color: outcome === 'won' ? COLOURS.gold : COLOURS.plain,
  };
  return { embeds: [embed], rows: [[todayButton(viewer), boardButton(viewer, `daily/${day}`)]] };
}
