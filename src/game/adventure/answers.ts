import { distance } from 'fastest-levenshtein';

const FILLERS = /^(?:(?:it s|its|it is|a|an|the|letter(?= .$)|your|my|der|die|das|ein|eine|el|la|los|las|un|una) )+/;

function essence(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
  const words = plain.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
  // An answer made only of symbols has to be matched as it is.
  return words.replace(FILLERS, '').replaceAll(' ', '') || plain;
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
  return answers.map(essence).some((answer) => given === answer || isSmallTypo(given, answer));
}

/** The answer with blanks. Each miss uncovers a third of it, so that no riddle can hold a player for good. */
export function hintAfter(misses: number, answer: string): string {
  const letters = [...answer];
  const shown = Math.ceil((letters.length * misses) / 3);
  return letters.map((letter, index) => (index < shown || letter === ' ' ? letter : '_')).join('');
}
