import { clip, oneLine } from '../../chat/escape.ts';
import { MAX_CHOICES } from '../../chat/limits.ts';
import type { Select } from '../../chat/message.ts';
import type { Words } from '../../content/catalogue.ts';
import { PLACE_WORDS } from '../../game/adventure/blueprint.ts';
import { emojiOf } from '../adventure/text-board.ts';
import { LEGEND } from '../controls.ts';
import type { Kit } from '../studio.ts';

export interface Asked {
  about: 'word' | 'layer' | 'object';
  key: string;
  count: number;
  suggestion: string;
  answer?: string;
}

const NO_OWN_MONSTERS = { monster: (): undefined => undefined };

export function meaningName(words: Words, word: string): string {
  return word === 'o' ? words.say('meaning-o.name') : word;
}

/** A menu of everything that the unknown thing could be, with the suggestion first. */
export function questionMenu(
  kit: Kit,
  draft: string,
  index: number,
  { about, key, count, suggestion, answer }: Asked,
): Select {
  const { words, content } = kit;
  const thing = clip(oneLine(key), 30);
  const meanings = [...new Set([answer ?? suggestion, suggestion, ...PLACE_WORDS, ...content.creatures.keys()])];
  const options = meanings.slice(0, MAX_CHOICES).map((word) => {
    const isPlace = words.has(`meaning-${word}`);
    const what = isPlace ? words.say(`meaning-${word}`) : words.say('meaning-a-monster');
    return {
      value: word,
      // A menu shows its pick in place of its question, so the pick says both.
      label: words.say('question-answer', { thing, word: meaningName(words, word) }),
      description: word === suggestion ? words.say('question-suggested', { what }) : what,
      emoji: emojiOf(kit, NO_OWN_MONSTERS, 'meadow', word),
      selected: word === answer,
    };
  });
  const guess = meaningName(words, suggestion);
  return {
    id: LEGEND.id({ draft, index }),
    placeholder: words.say('question', { about, thing, count, guess }),
    options,
  };
}
