import { escapeText, mention } from '../../chat/escape.ts';
import type { HeroClass } from '../../game/entities/sheet.ts';
import type { Entry, Feat } from '../../game/ranking/boards.ts';
import type { Kit } from '../studio.ts';
import { CLASS_EMOJI } from '../style.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export function placeMark(place: number, isEarned = true): string {
  return (isEarned && MEDALS[place - 1]) || `**${place}.**`;
}

export function whoIs(memberId: string, name: string | undefined, heroClass: HeroClass | undefined): string {
  return [heroClass && CLASS_EMOJI[heroClass], name && escapeText(name), mention(memberId)].filter(Boolean).join(' ');
}

/** Without markup, so that a menu can show it too. */
export function featText({ words }: Kit, feat: Feat): string {
  if (feat.kind === 'week') return words.say('feat-week', { points: feat.points, days: feat.days });
  if (feat.kind === 'map') return words.say('feat-won', { turns: feat.turns });
  const { outcome, turns, tasks } = feat.result;
  return words.say(`feat-${outcome}`, { turns, ...tasks });
}

export function entryRow(kit: Kit, { memberId, place, name, feat }: Entry): string {
  const heroClass = feat.kind === 'daily' ? feat.result.class : feat.kind === 'map' ? feat.class : undefined;
  const isEarned = feat.kind === 'daily' ? feat.result.outcome === 'won' : feat.kind === 'map' || feat.points > 0;
  return `${placeMark(place, isEarned)} **${featText(kit, feat)}** ${whoIs(memberId, name, heroClass)}`;
}
