import { nearest, translate } from '../meaning/suggest.ts';
import { LIKENESSES, SYNONYMS } from '../meaning/synonyms.ts';
import type { Vocabulary } from '../meaning/vocabulary.ts';
import { type GridFormat, isEmptyRow, isSheet, type Row } from './grid.ts';
import type { JudgedRow } from './kinds.ts';

/** The small words that make a sentence, in the game's languages. No map uses them for cells. */
const SENTENCE_WORDS: ReadonlySet<string> = new Set(
  [
    'the my our your this that is are of by for from in on to and or with here map level version made',
    'der die das ein eine mein meine ist von vom und mit im für hier karte',
    'el la los las un una mi es de del por para con en mapa nivel',
  ].flatMap((words) => words.split(' ')),
);
const CAPITAL = /^\p{Lu}./u;

/** What the grid is known to be like, from the rows that are surely part of it. */
interface Likeness {
  format: GridFormat;
  vocabulary: Vocabulary;
  width: number;
  tokens: ReadonlySet<string>;
  hasCapitals: boolean;
  hasNumbers: boolean;
}

/**
 * Adds the lines that touch a grid and may be its first or last rows, though they are short or misspelt. One that is
 * taken by mistake gets an error or a question, while one that is skipped by mistake changes the map.
 */
export function withEdgeRows(
  block: JudgedRow[],
  rows: readonly JudgedRow[],
  format: GridFormat,
  vocabulary: Vocabulary,
): JudgedRow[] {
  const [first] = block;
  if (!first) return block;
  const tokens = new Set(block.flatMap((row) => row.tokens));
  const likeness: Likeness = {
    format,
    vocabulary,
    width: Math.max(...block.map((row) => row.tokens.length)),
    tokens,
    hasCapitals: [...tokens].some((token) => CAPITAL.test(token)),
    hasNumbers: [...tokens].some((token) => /^[1-9]\d*$/.test(token)),
  };
  const isDoubleSpaced = block.length > 1 && block.slice(1).every((row) => row.afterGap);
  const touches = (lower: Row | undefined): boolean => isDoubleSpaced || !lower?.afterGap;
  const isRow = (row: JudgedRow | undefined, isBelow: boolean): boolean =>
    row !== undefined && !isEmptyRow(row) && mayBeRow(row, likeness, isBelow);

  let start = rows.indexOf(first);
  let end = start + block.length;
  while (touches(rows[start]) && isRow(rows[start - 1], false)) start--;
  while (touches(rows[end]) && isRow(rows[end], true)) end++;
  return rows.slice(start, end);
}

function mayBeRow(row: JudgedRow, likeness: Likeness, isBelow: boolean): boolean {
  const marks = row.tokens.filter((token) => token !== '');
  const known = marks.filter((token) => likeness.tokens.has(token));
  const isRule = known.length === 0 && /^([-=_*~])\1{2,}$/.test(marks.join(''));
  const isOtherData =
    !likeness.hasNumbers && marks.every((token) => /^[\d.,:;-]+$/.test(token)) && /[1-9]/.test(row.text);
  if (isRule || isOtherData || /^\s*(?:end|eof)\s*$/i.test(row.text)) return false;
  if (likeness.format !== 'packed') return mayBeWords(marks, row.tokens.length, likeness, isBelow);
  // Above the grid, a few letters are a title.
  return (
    row.kind === 'cells' && (known.length * 2 >= marks.length || !(isBelow ? /\p{Ll}{3}/u : /\p{L}{3}/u).test(row.text))
  );
}

function mayBeWords(words: readonly string[], width: number, likeness: Likeness, isBelow: boolean): boolean {
  const { format, vocabulary, tokens, hasCapitals } = likeness;
  const isUsual = (word: string): boolean => tokens.has(word) || vocabulary.has(word);
  const isProse = (word: string): boolean =>
    SENTENCE_WORDS.has(word.toLowerCase()) || /\s|.[:=.!?,]|^\W+\w{2}/u.test(word);
  if (words.some((word) => !isUsual(word) && isProse(word))) return false;

  const isRepeated = (word: string): boolean => words.indexOf(word) !== words.lastIndexOf(word);
  const isMisspelt = (word: string): boolean => nearest(word, vocabulary.words) !== undefined;
  const isNamesake = (word: string): boolean =>
    [SYNONYMS, LIKENESSES].some((table) => translate(word.toLowerCase(), table, vocabulary));
  const isCell = (word: string): boolean => isUsual(word) || isRepeated(word) || isMisspelt(word) || isNamesake(word);
  const cells = words.filter(isCell).length;
  const isFull = words.length === likeness.width;

  if (isSheet(format)) {
    // A title fills the first cell alone, and headings fill the row with words that are no cells.
    if (words.length === 1 && width > 1 && !isBelow) return words.every(isMisspelt);
    return cells * 2 >= words.length || (isBelow && isFull);
  }
  const [first = ''] = words;
  const isLegendEntry = words.length === 2 && first.length === 1 && !vocabulary.has(first) && words[1]?.length !== 1;
  if (isLegendEntry && !isFull) return false;
  if (words.length === 1 && !isBelow && !isUsual(first) && !isMisspelt(first)) return false;
  const isTitle = !isBelow && words.every((word) => CAPITAL.test(word) && !isRepeated(word));
  if (isTitle && !(isFull && cells === words.length)) return hasCapitals && words.every(isUsual);
  if (CAPITAL.test(first) && !hasCapitals) return cells * 2 > words.length;
  return isFull || cells * 2 + Number(isBelow) > words.length;
}
