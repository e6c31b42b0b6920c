import { distance } from 'fastest-levenshtein';
import type { Riddle } from './blueprint.ts';

/** The game's own riddles come with their translations, by language. Each has as many decoys as the original. */
export type TranslatedRiddle = Riddle & { translations?: Record<string, Riddle> };

/** What may come before an answer: in English, in German and in Spanish. */
const FILLERS = [
  'it s|its|it is|a|an|the|letter(?= .$)|your|my',
  'es ist|das ist|ich bin|du bist|der|die|das|den|dem|ein|eine|einen|einem|einer|[dm]eine?',
  'es|soy|eres|el|la|los|las|un|una|unos|unas|tu|mi',
];
const LEADING_FILLERS = new RegExp(`^(?:(?:${FILLERS.join('|')}) )+`);

function essence(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss').trim();
  const words = plain.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
  // An answer made only of symbols has to be matched as it is.
  return words.replace(LEADING_FILLERS, '').replaceAll(' ', '') || plain;
}

/** As it is typed on a keyboard that has no umlauts: `Bär` as `Baer`. */
function spelledOut(text: string): string {
  return text.normalize('NFD').replace(/(?<=[aou])\u0308/gi, 'e');
}

/** Whether two neighbouring letters have changed places. Any other shuffle may be another word, as `lemon` is. */
function isSwap(typed: string, answer: string): boolean {
  const at = answer.split('').findIndex((letter, index) => letter !== typed[index]);
  return typed === answer.slice(0, at) + answer.charAt(at + 1) + answer.charAt(at) + answer.slice(at + 2);
}

function isSmallTypo(typed: string, answer: string): boolean {
  // In a short word or a number, one wrong character makes a different answer.
  if (answer.length < 4 || /\d/.test(answer)) return typed === `${answer}s`;
  return distance(typed, answer) <= (answer.length >= 9 ? 2 : 1) || isSwap(typed, answer);
}

/** Whether a typed answer is one of the right ones, forgiving case, accents, articles and a small typo. */
export function isRightAnswer(typed: string, answers: readonly string[]): boolean {
  const given = essence(typed);
  const spellings = answers.flatMap((answer) => [answer, spelledOut(answer)]);
  return spellings.map(essence).some((answer) => given === answer || isSmallTypo(given, answer));
}

/** The answer with blanks. Each miss uncovers a third of it, so that no riddle can hold a player for good. */
export function hintAfter(misses: number, answer: string): string {
  const letters = [...answer];
  const shown = Math.ceil((letters.length * misses) / 3);
  return letters.map((letter, index) => (index < shown || letter === ' ' ? letter : '_')).join('');
}
