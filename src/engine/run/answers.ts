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
const WORDS_FOR_AND = ['and', 'und', 'y'];

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** The marks that writers leave out. Any other makes another letter, as in `ぎ`, `й` and the vowels of Hindi. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}е])\p{M}+|\u0301/gu;
const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_TO_HIRAGANA = -0x60;

/** A run of punctuation, spaces and emoji. Some signs that Unicode calls punctuation are said aloud, and are not in it. */
const GAP = /(?:(?![#%‰@*/\\&§])[\p{P}\s`\p{Extended_Pictographic}\p{Emoji_Modifier}])+/gu;
const GROUPED_NUMBER = /(?<![\d.,])[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*(?!\d|\1\d)/g;
/** In these scripts a character is one sound. In others it is a syllable or a word, and no slip is small. */
const ALPHABETIC =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Armenian}\p{sc=Georgian}]+$/u;
/** `Henry VIII` and `Vitamin C` are one slip away from other answers. */
const ENDS_IN_LABEL = /(?:^|\s)(?:[IVX]+|\p{L})$/u;

/** Unicode keeps each script's digits in a run from 0 to 9. */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** One form for characters that differ only in case, width, accent or the keyboard that they came from. */
function fold(text: string): string {
  return (
    text
      .replace(INVISIBLE, '')
      // Unicode's own folding would make 22 of 2², and 11/2 of 1½.
      .replace(/[⁰¹²³⁴-⁹]+/g, '^$&')
      .replace(/[¼-¾⅐-⅞]/g, ' $&')
      .replace(/[´’]/g, "'")
      .normalize('NFKD')
      .toLowerCase()
      .replace(ACCENTS, '')
      .normalize('NFC')
      .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
      .replace(/\p{Nd}/gu, westernDigit)
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[ßς⁄♯٫٬]/g, (sign) => ({ ß: 'ss', ς: 'σ', '⁄': '/', '♯': '#', '٫': '.' })[sign] ?? '')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** What a gap means where it stands. Between words it is only a space, but beside a digit it may be a sign or a point. */
function readGap(gap: string, at: number, text: string): string {
  const [before, after] = [text.charAt(at - 1), text.charAt(at + gap.length)];
  if (after === '') return /^ ?-+/.exec(gap)?.[0] ?? ' ';
  if (!/\d/.test(after)) return ' ';
  if (/\d/.test(before)) {
    if (gap === ',' || gap === '.') return '.';
    return /^[ ,;]+$/.test(gap) ? ',' : gap;
  }
  if (/\p{L}/u.test(before) && /^(?:\S| - )$/.test(gap)) return ' ';
  const [, minus, point] = /(- ?)?((?<![.,])[.,])?$/.exec(gap) ?? [];
  return ` ${minus ? '-' : ''}${point ? '0.' : ''}`;
}

/** What is left of a folded text without the ways in which it may be written. */
function essence(text: string): string {
  // An answer made only of symbols has to be matched as it is.
  if (!/[\p{L}\p{N}]/u.test(text)) return text.replaceAll(' ', '');
  const listed = text.replace(/\d+(?:,\d+){2,}/g, (list) => list.replaceAll(',', ' '));
  const words = listed.replace(GAP, readGap).trim();
  return words
    .replace(LEADING_FILLERS, (fillers, at: number) =>
      /[\p{L}\p{N}]/u.test(words.slice(at + fillers.length)) ? '' : fillers,
    )
    .replace(/^\+(?=\d)/, '')
    .replaceAll(' ', '');
}

function withoutGrouping(number: string): string {
  return number.replace(/\D/g, '');
}

/** `1,000` may be a thousand or a decimal, and `&` a word of any language. */
function readingsOf(text: string, ungroup: (number: string) => string): string[] {
  const folded = fold(text);
  return [folded, folded.replace(GROUPED_NUMBER, ungroup)]
    .flatMap((each) => (each.includes('&') ? WORDS_FOR_AND.map((word) => each.replaceAll('&', ` ${word} `)) : each))
    .map(essence);
}

function spellingsOf(answer: string): string[] {
  // As it is typed on a keyboard that has no umlauts: `Bär` as `Baer`.
  const spelledOut = answer.normalize('NFD').replace(/(?<=[aou])\u0308/gi, 'e');
  // An author's `3.142` is a decimal, though `1.000` is a thousand in German.
  const ungroup = (number: string): string => (/^\d+\.\d\d[1-9]$/.test(number) ? number : withoutGrouping(number));
  return [answer, spelledOut].flatMap((each) => readingsOf(each, ungroup));
}

/** Whether two neighbouring letters have changed places. Any other shuffle may be another word, as `lemon` is. */
function isSwap(typed: string, answer: string): boolean {
  const at = answer.split('').findIndex((letter, index) => letter !== typed[index]);
  return typed === answer.slice(0, at) + answer.charAt(at + 1) + answer.charAt(at) + answer.slice(at + 2);
}

function isSmallTypo(typed: string, answer: string): boolean {
  if (!ALPHABETIC.test(answer) || /[^\p{L}\p{N}]/u.test(typed)) return false;
  // In a short word, one wrong letter makes a different answer.
  if (answer.length < 4) return answer.length > 1 && typed === `${answer}s`;
  return distance(typed, answer) <= (answer.length >= 9 ? 2 : 1) || isSwap(typed, answer);
}

/** Whether nothing that can be seen was typed. That is no answer, so it is not a wrong one. */
export function isBlankAnswer(typed: string): boolean {
  return typed.replace(INVISIBLE, '').trim() === '';
}

/** Whether a typed answer is one of the right ones. Spelling is forgiven, and meaning never is. */
export function isRightAnswer(typed: string, answers: readonly string[]): boolean {
  const readings = readingsOf(typed, withoutGrouping);
  return answers.some((answer) => {
    const allowsTypo = !ENDS_IN_LABEL.test(answer);
    const matches = (right: string): boolean =>
      readings.some((given) => given === right || (allowsTypo && isSmallTypo(given, right)));
    return spellingsOf(answer).some(matches);
  });
}

/** The first decoy that is also an answer. One that differs by an accent or a letter may be the point of the riddle. */
export function decoyAmongAnswers({ answers, decoys }: Riddle): string | undefined {
  const shown = (text: string): string => text.replace(INVISIBLE, '').normalize().toLowerCase().replace(/\s+/g, ' ');
  return decoys.find((decoy) => answers.some((answer) => shown(answer) === shown(decoy)));
}

/** The answer with blanks. Each miss uncovers a third of it, so that no riddle can hold a player for good. */
export function hintAfter(misses: number, answer: string): string {
  const letters = [...answer];
  const shown = Math.ceil((letters.length * misses) / 3);
  return letters.map((letter, index) => (index < shown || letter === ' ' ? letter : '_')).join('');
}
