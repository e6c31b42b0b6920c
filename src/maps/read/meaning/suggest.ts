import { distance } from 'fastest-levenshtein';
import { ANY_MONSTER, LIKENESSES, SYNONYMS } from './synonyms.ts';
import { PLAIN, type Vocabulary } from './vocabulary.ts';

const MAX_NAME_LENGTH = 80;
const USUAL_MONSTER = 'goblin';

/** The choice that a text is a misspelling of, if any is near enough. */
export function nearest(text: string, choices: readonly string[]): string | undefined {
  const typed = text.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const letters = (word: string): string => [...word].sort().join('');
  let best: string | undefined;
  let least = typed.length < 3 ? 1 : Math.min(3, Math.floor(typed.length / 3) + 1);
  for (const choice of choices) {
    if (Math.abs(choice.length - typed.length) >= least) continue;
    const edits = distance(typed, choice);
    // Two letters typed in the wrong order are one slip, though they count as two edits.
    const slips = edits === 2 && letters(typed) === letters(choice) ? 1 : edits;
    if (slips < least) [best, least] = [choice, slips];
  }
  return best;
}

/** The words in a name such as `EnemySpawn2` or `walls_blocking`. */
export function wordsIn(name: string): string[] {
  const spaced = name.slice(0, MAX_NAME_LENGTH).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The map word for a lower-case name or its plural, by itself or through a table of other names. */
export function translate(
  name: string,
  table: ReadonlyMap<string, string>,
  vocabulary: Vocabulary,
): string | undefined {
  for (const form of [name, name.replace(/(?<=..)s$/, ''), name.replace(/(?<=..)es$/, '')]) {
    const word = vocabulary.wordFor(form) ?? table.get(form);
    if (word === undefined) continue;
    if (vocabulary.wordFor(word)) return word;
    if (word === ANY_MONSTER) return vocabulary.wordFor(USUAL_MONSTER) ?? vocabulary.monsters[0];
  }
  return undefined;
}

/** A map word that the text may stand for, if anything points to one. */
export function guessWord(text: string, vocabulary: Vocabulary): string | undefined {
  const whole = text.slice(0, MAX_NAME_LENGTH).normalize('NFKC').toLowerCase().replaceAll('\ufe0f', '');
  const known = (name: string): string | undefined =>
    translate(name, SYNONYMS, vocabulary) ?? translate(name, LIKENESSES, vocabulary);
  const ofParts = wordsIn(text)
    .filter((part) => part.length > 2)
    .map(known);
  return (
    known(whole) ??
    nearest(whole, vocabulary.words) ??
    ofParts.findLast((word) => word !== undefined) ??
    vocabulary.words.find((word) => word.startsWith(whole))
  );
}

export function suggestWord(text: string, vocabulary: Vocabulary): string {
  return guessWord(text, vocabulary) ?? PLAIN;
}
