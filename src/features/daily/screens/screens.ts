import { DAILY_AS, DAILY_WISH } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, CLASS_EMOJI, COLOURS, lines, notice, paragraphs } from '../../../core/screens/style.ts';
import { mention } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { classButtons, heroOffer } from '../../adventure/screens/heroes.ts';
import { dateOf } from '../../adventure/screens/names.ts';
import { boardButton } from '../../leaderboards/screens/menus.ts';
import type { DailyReport } from '../ranking.ts';
import { nextDungeonLine, resultButtons, resultLines, todayButton } from './result.ts';

function titleOf(kit: Kit, { result }: DailyReport): string {
  return kit.words.say('map-title-daily', { date: dateOf(kit, result.day) });
}

/** The offer of a hero, with buttons that lead on into the dungeon. */
export function dailyOffer(kit: Kit, practise: string | undefined): Message {
  const buttons = classButtons(kit, (heroClass) => DAILY_AS.id({ class: heroClass, practise }));
  return heroOffer(kit, buttons, 'daily-offer');
}

export function earlierQuestion(kit: Kit, day: string): Message {
  return notice(kit, 'daily-earlier', { date: dateOf(kit, day) }, [
    button(kit, 'finish-daily', DAILY_WISH.id({ wish: 'finish', day }), { style: 'primary' }),
    button(kit, 'give-up', DAILY_WISH.id({ wish: 'giveUp', day }), { style: 'danger' }),
  ]);
}

export function finishFirst(kit: Kit, day: string): Message {
  return notice(kit, 'daily-finish-first', { date: dateOf(kit, day) }, [
    button(kit, 'finish-daily', DAILY_WISH.id({ wish: 'finish', day }), { style: 'primary' }),
  ]);
}

/** The result of an earlier day, or that nothing of it is kept. */
export function pastDayScreen(kit: Kit, day: string, report: DailyReport | undefined): Message {
  return report ? resultScreen(kit, report) : notice(kit, 'daily-past', { date: dateOf(kit, day) }, [todayButton(kit)]);
}

/** For a person who has had today's attempt. */
export function resultScreen(kit: Kit, report: DailyReport): Message {
  const description = paragraphs(resultLines(kit, report), nextDungeonLine(kit, report));
  const embed = { title: titleOf(kit, report), description, color: COLOURS.gold };
  return { embeds: [embed], rows: [resultButtons(kit, report)] };
}

export function sharedResult(kit: Kit, memberId: string, report: DailyReport): Message {
  const { class: heroClass, day, outcome } = report.result;
  const who = `${CLASS_EMOJI[heroClass]} ${mention(memberId)} · ${kit.words.say(`class-${heroClass}`)}`;
  const embed = {
    title: titleOf(kit, report),
    description: lines(who, resultLines(kit, report)),
    color: outcome === 'won' ? COLOURS.gold : COLOURS.plain,
  };
  return { embeds: [embed], rows: [[todayButton(kit), boardButton(kit, `daily/${day}`)]] };
}
