import type { Words } from '../../../content/catalogue.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { PLACE_WORDS } from '../../../engine/run/blueprint.ts';
import { clip, isVisible, oneLine } from '../../../platform/chat/escape.ts';
import { MAX_CHOICES } from '../../../platform/chat/limits.ts';
import type { Select, SelectOption } from '../../../platform/chat/message.ts';
import { emojiOf } from '../../adventure/index.ts';
import { LEGEND } from '../controls.ts';

export interface Asked {
  about: 'word' | 'layer' | 'object';
  key: string;
  count: number;
  suggestion: string;
  answer?: string;
  state: 'open' | 'guessed' | 'moot';
}

/** Where the manager is among the menus: on a page, or at the menu just used and a page of its meanings. */
export interface Focus {
  page?: number;
  index?: number;
  meanings?: number;
}

/** A message has five rows, and the buttons take one. */
const MENUS_PER_PAGE = 4;
const THING_LENGTH = 30;
const NO_OWN_MONSTERS = { monster: (): undefined => undefined };
/** The value of the option that leads to more meanings. No map word begins so. */
const MORE = /^\+(\d{1,2})$/;

export function meaningsAskedFor(value: string): number | undefined {
  const page = MORE.exec(value)?.[1];
  return page === undefined ? undefined : Number(page);
}

export function meaningName(words: Words, word: string): string {
  return word === 'o' ? words.say('meaning-o.name') : word;
}

/** A legend key, short and on one line. One that cannot be seen goes by its code points. */
export function thingName(key: string): string {
  const start = key.slice(0, THING_LENGTH * 8);
  const code = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return clip(isVisible(start) ? oneLine(start) : [...start].map(code).join(' '), THING_LENGTH);
}

export function isUnanswered({ answer, state }: Asked): boolean {
  return !answer && state === 'open';
}

/** Everything that the thing could be, with the suggestion first. What does not fit is behind a last option. */
function questionMenu(viewer: Viewer, id: string, asked: Asked, ownMonsters: string[], wantedPage: number): Select {
  const { words, content } = viewer;
  const { about, count, suggestion, state } = asked;
  const picked = asked.answer ?? (state === 'guessed' ? suggestion : undefined);
  const thing = thingName(asked.key);
  const all = [
    ...new Set([picked ?? suggestion, suggestion, ...PLACE_WORDS, ...ownMonsters, ...content.creatures.keys()]),
  ];
  const size = all.length > MAX_CHOICES ? MAX_CHOICES - 1 : MAX_CHOICES;
  const pages = Math.ceil(all.length / size);
  const page = wantedPage % pages;
  const options = all.slice(page * size, (page + 1) * size).map((word): SelectOption => {
    const what = words.say(words.has(`meaning-${word}`) ? `meaning-${word}` : 'meaning-a-monster');
    return {
      value: word,
      // A menu shows its pick in place of its question, so the pick says both.
      label: words.say('question-answer', { thing, word: meaningName(words, word) }),
      description: word === suggestion ? words.say('question-suggested', { what }) : what,
      emoji: emojiOf(viewer, NO_OWN_MONSTERS, 'meadow', word),
      selected: word === picked,
    };
  });
  if (pages > 1) options.push({ value: `+${(page + 1) % pages}`, label: words.say('question-more'), emoji: '➡️' });
  const guess = meaningName(words, suggestion);
  const placeholder = words.say(page > 0 ? 'question-continued' : 'question', { about, thing, count, guess });
  return { id, placeholder, options };
}

/** One page of menus: the one asked for, else that of the first open question, else that of the menu just used. */
export function questionPage(
  viewer: Viewer,
  draft: string,
  questions: Asked[],
  ownMonsters: string[],
  focus: Focus,
): { menus: Select[]; page: number; pages: number } {
  const shown = [...questions.entries()].filter(([, { answer, state }]) => answer || state !== 'moot');
  const pages = Math.ceil(shown.length / MENUS_PER_PAGE);
  const used = shown.findIndex(([index]) => index === focus.index);
  const firstOpen = shown.findIndex(([, asked]) => isUnanswered(asked));
  const at = Math.max(0, firstOpen < 0 || focus.meanings !== undefined ? used : firstOpen);
  const page = Math.min(focus.page ?? Math.floor(at / MENUS_PER_PAGE), Math.max(0, pages - 1));
  const menus = shown.slice(page * MENUS_PER_PAGE, (page + 1) * MENUS_PER_PAGE).map(([index, asked]) => {
    const meanings = index === focus.index ? (focus.meanings ?? 0) : 0;
    return questionMenu(viewer, LEGEND.id({ draft, index }), asked, ownMonsters, meanings);
  });
  return { menus, page, pages };
}
