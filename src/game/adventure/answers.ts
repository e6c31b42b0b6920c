import { distance } from 'fastest-levenshtein';

const FILLERS = /^(?:(?:it s|its|it is|a|an|the|your|my|der|die|das|ein|eine|el|la|los|las|un|una) )+/;

function essence(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
  const words = plain.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
  // An answer made only of symbols has to be matched as it is.
  return words.replace(FILLERS, '').replaceAll(' ', '') || plain;
}

function isSmallTypo(typed: string, answer: string): boolean {
  // In a short word or a number, one wrong character makes a different answer.
  if (answer.length < 4 || /\d/.test(answer)) return typed === `${answer}s`;
  const slips = distance(typed, answer);
  const isSwap = slips === 2 && [...typed].sort().join() === [...answer].sort().join();
  return slips <= (answer.length >= 9 ? 2 : 1) || isSwap;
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
