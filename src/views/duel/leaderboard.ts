import { isProvisional } from '../../game/duel/rating.ts';
import type { Standing } from '../../game/ranking/boards.ts';
import { placeMark, whoIs } from '../leaderboards/rows.ts';
import type { Kit } from '../studio.ts';

function figuresOf({ place, rating: { value, deviation, wins, draws, losses } }: Standing): Record<string, string> {
  const figures = { place, rating: value, deviation, wins, draws, losses };
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, figure.toFixed()]));
}

export function standingText({ words }: Kit, standing: Standing | undefined): string {
  return standing ? words.say('standing', figuresOf(standing)) : words.say('standing-none');
}

export function standingRow({ words }: Kit, standing: Standing): string {
  const { place, hero, memberId } = standing;
  const who = whoIs(memberId, hero?.name, hero?.sheet.class);
  const certainty = isProvisional(standing.rating) ? 'provisional' : 'settled';
  return `${placeMark(place)} ${words.say('leaderboard-row', { ...figuresOf(standing), who, certainty })}`;
}
