import { escapeText, mention } from '../../chat/escape.ts';
import type { Message } from '../../chat/message.ts';
import { isProvisional, type Rating } from '../../game/duel/rating.ts';
import type { Hero } from '../../game/entities/heroes.ts';
import { LEADERBOARD } from '../controls.ts';
import type { Kit } from '../studio.ts';
import { button, CLASS_EMOJI, COLOURS, lines } from '../style.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export interface Standing {
  memberId: string;
  place: number;
  hero: Hero | undefined;
  rating: Rating;
}

function figuresOf({ place, rating: { value, deviation, wins, draws, losses } }: Standing): Record<string, string> {
  const figures = { place, rating: value, deviation, wins, draws, losses };
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, figure.toFixed()]));
}

export function standingText({ words }: Kit, standing: Standing | undefined): string {
  return standing ? words.say('standing', figuresOf(standing)) : words.say('standing-none');
}

function row({ words }: Kit, standing: Standing): string {
  const { place, hero, memberId } = standing;
  const who = hero
    ? `${CLASS_EMOJI[hero.sheet.class]} ${escapeText(hero.name)} ${mention(memberId)}`
    : mention(memberId);
  const certainty = isProvisional(standing.rating) ? 'provisional' : 'settled';
  const text = words.say('leaderboard-row', { ...figuresOf(standing), who, certainty });
  return `${MEDALS[place - 1] ?? `**${place}.**`} ${text}`;
}

export function leaderboardScreen(
  kit: Kit,
  { page, pages, rows, own }: { page: number; pages: number; rows: Standing[]; own: Standing | undefined },
): Message {
  const { words } = kit;
  const footer = lines(
    rows.some(({ rating }) => isProvisional(rating)) && words.say('leaderboard-provisional'),
    pages > 1 && words.say('page', { page: page + 1, pages }),
  );
  const embed = {
    title: words.say('leaderboard-title'),
    description: lines(...rows.map((standing) => row(kit, standing))) || words.say('leaderboard-empty'),
    fields: [{ name: words.say('leaderboard-you'), value: standingText(kit, own) }],
    footer: footer || undefined,
    color: COLOURS.gold,
  };
  const pager = [
    button(kit, 'previous', LEADERBOARD.id({ way: 'back', page: Math.max(0, page - 1) }), {
      emoji: '◀️',
      disabled: page === 0,
    }),
    button(kit, 'next', LEADERBOARD.id({ way: 'on', page: page + 1 }), { emoji: '▶️', disabled: page + 1 === pages }),
  ];
  return { embeds: [embed], rows: pages > 1 ? [pager] : [] };
}
