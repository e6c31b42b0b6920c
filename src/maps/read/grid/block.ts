import { LIKENESSES, nearest, SYNONYMS, translate, type Vocabulary } from '../meaning/vocabulary.ts';
import { type GridFormat, type GridRow, heaviest, isEmptyRow, isSheet } from './grid.ts';
import type { JudgedRow, WordTest } from './kinds.ts';
import type { DeclaredSize } from './size.ts';

/** What the grid's rows should be like. */
interface Pattern {
  width: number;
  /** The commonest token, which is nearly always the plain cell or the wall. */
  filler: string;
  height: number | undefined;
  format: GridFormat;
  isKnown: WordTest;
}

/** The run of rows that is the grid: the first of the declared height, or else the longest. */
export function findBlock(
  all: readonly JudgedRow[],
  size: DeclaredSize | undefined,
  format: GridFormat,
  vocabulary: Vocabulary,
): JudgedRow[] {
  const isKnown: WordTest = (token) => vocabulary.has(token);
  const rows = withSomeCells(
    all.filter((row) => row.kind !== 'comment'),
    size,
    isKnown,
  );
  const cellRows = rows.filter((row) => row.kind === 'cells');
  const pattern: Pattern = {
    width: expectedWidth(cellRows, size),
    filler:
      heaviest(
        cellRows.flatMap((row) => row.tokens),
        () => 1,
      ) ?? '',
    height: size?.rows,
    format,
    isKnown,
  };

  let longest: JudgedRow[] = [];
  let end = 0;
  for (const [anchor, row] of rows.entries()) {
    if (anchor < end || !isWhole(row, pattern) || isEmptyRow(row)) continue;
    let start = anchor;
    while (start > end && isEmptyRow(rows[start - 1] ?? row)) start--;
    const earliest = end;
    end = growDown(rows, start, anchor, pattern);
    while (start > earliest && belongsAbove(rows, start, end, pattern)) start--;
    if (end - start === size?.rows) return rows.slice(start, end);
    if (end - start > longest.length) longest = rows.slice(start, end);
  }
  return size ? longest : withoutSpacing(withEdgeRows(longest, rows, format, vocabulary), all);
}

/** Empty rows between the grid and a title or a note only set them apart. */
function withoutSpacing(block: JudgedRow[], all: readonly JudgedRow[]): JudgedRow[] {
  const isFilled = (row: GridRow): boolean => !isEmptyRow(row);
  const hasTitle = all.find(isFilled) !== block.find(isFilled);
  const hasNote = all.findLast(isFilled) !== block.findLast(isFilled);
  return block.slice(hasTitle ? block.findIndex(isFilled) : 0, hasNote ? block.findLastIndex(isFilled) + 1 : undefined);
}

/**
 * If no line looks like cells, as in a small map whose own words never repeat, takes those of even width or with
 * known words.
 */
function withSomeCells(rows: JudgedRow[], size: DeclaredSize | undefined, isKnown: WordTest): JudgedRow[] {
  const width = size?.columns ?? rows[0]?.tokens.length ?? 0;
  if (rows.some((row) => row.kind === 'cells' && (!size || row.tokens.length > 1 || width === 1))) return rows;
  const isEven =
    size !== undefined || (rows.length > 1 && width > 1 && rows.every((row) => row.tokens.length === width));
  const mayBeCells = ({ tokens }: GridRow): boolean =>
    (isEven && tokens.length === width && !tokens.some((token) => token.includes(' '))) ||
    tokens.filter((token) => token !== '' && isKnown(token)).length * 3 >= tokens.length;
  return rows.map((row) => (mayBeCells(row) ? { ...row, kind: 'cells' } : row));
}

function expectedWidth(rows: readonly GridRow[], size: DeclaredSize | undefined): number {
  const widths = rows.map((row) => row.tokens.length);
  if (size && widths.filter((width) => width === size.columns).length * 2 >= size.rows) return size.columns;
  return heaviest(widths, (width) => width) ?? 0;
}

function isWhole({ kind, tokens }: JudgedRow, { width, filler }: Pattern): boolean {
  return tokens.length === width && (kind === 'cells' || (filler !== '' && tokens.includes(filler)));
}

/** A row with cells missing or to spare is kept, so that it is reported and not skipped. */
function isRagged(row: JudgedRow, { width, filler, format }: Pattern): boolean {
  if (row.kind !== 'cells') return false;
  // Where spaces are the plain cells, every title has some, so they do not show that a line is a row.
  if (filler === '' && format === 'packed') return false;
  if (filler === '' || isEmptyRow(row)) return true;
  return row.tokens.includes(filler) || Math.abs(row.tokens.length - width) * 4 <= width;
}

function growDown(rows: readonly JudgedRow[], start: number, anchor: number, pattern: Pattern): number {
  const seen = new Set(rows[anchor]?.tokens);
  const resembles = ({ tokens }: GridRow): boolean =>
    tokens.filter((token) => seen.has(token) || pattern.isKnown(token)).length * 2 > tokens.length;

  const belongs = (row: JudgedRow, index: number): boolean => {
    const isAnother = (): boolean => isWhole(row, pattern) && resembles(row);
    if (pattern.height !== undefined) {
      if (index - start >= pattern.height) return !row.afterGap && isAnother();
      if (row.tokens.length === pattern.width || (row.kind === 'cells' && !row.afterGap)) return true;
    }
    if (row.afterGap) return isAnother();
    return isWhole(row, pattern) || isRagged(row, pattern) || leadsToWholeRow(rows, index, pattern);
  };

  let end = anchor + 1;
  for (let row = rows[end]; row && belongs(row, end); row = rows[++end]) {
    for (const token of row.tokens) seen.add(token);
  }
  return end;
}

function leadsToWholeRow(rows: readonly JudgedRow[], index: number, pattern: Pattern): boolean {
  let at = index + 1;
  let next = rows[at];
  while (next && isEmptyRow(next)) next = rows[++at];
  return next !== undefined && !next.afterGap && isWhole(next, pattern);
}

function belongsAbove(rows: readonly JudgedRow[], start: number, end: number, pattern: Pattern): boolean {
  const row = rows[start - 1];
  if (!row || rows[start]?.afterGap) return false;
  if (pattern.height === undefined) return isRagged(row, pattern);
  return end - start < pattern.height && (row.tokens.length === pattern.width || isRagged(row, pattern));
}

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
function withEdgeRows(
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
  const touches = (lower: GridRow | undefined): boolean => isDoubleSpaced || !lower?.afterGap;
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
