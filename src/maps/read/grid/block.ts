import type { Vocabulary } from '../meaning/vocabulary.ts';
import { withEdgeRows } from './edges.ts';
import { type GridFormat, isEmptyRow, type Row } from './grid.ts';
import type { JudgedRow, WordTest } from './kinds.ts';
import type { Size } from './size.ts';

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
  size: Size | undefined,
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
  const isFilled = (row: Row): boolean => !isEmptyRow(row);
  const hasTitle = all.find(isFilled) !== block.find(isFilled);
  const hasNote = all.findLast(isFilled) !== block.findLast(isFilled);
  return block.slice(hasTitle ? block.findIndex(isFilled) : 0, hasNote ? block.findLastIndex(isFilled) + 1 : undefined);
}

/** A small map may use each of its own words only once. Then shape, or a few known words, must do as evidence. */
function withSomeCells(rows: JudgedRow[], size: Size | undefined, isKnown: WordTest): JudgedRow[] {
  const width = size?.columns ?? rows[0]?.tokens.length ?? 0;
  if (rows.some((row) => row.kind === 'cells' && (!size || row.tokens.length > 1 || width === 1))) return rows;
  const isEven =
    size !== undefined || (rows.length > 1 && width > 1 && rows.every((row) => row.tokens.length === width));
  const mayBeCells = ({ tokens }: Row): boolean =>
    (isEven && tokens.length === width && !tokens.some((token) => token.includes(' '))) ||
    tokens.filter((token) => token !== '' && isKnown(token)).length * 3 >= tokens.length;
  return rows.map((row) => (mayBeCells(row) ? { ...row, kind: 'cells' } : row));
}

function expectedWidth(rows: readonly Row[], size: Size | undefined): number {
  const widths = rows.map((row) => row.tokens.length);
  if (size && widths.filter((width) => width === size.columns).length * 2 >= size.rows) return size.columns;
  return heaviest(widths, (width) => width) ?? 0;
}

export function heaviest<T>(items: readonly T[], weigh: (item: T) => number): T | undefined {
  const weights = new Map<T, number>();
  for (const item of items) weights.set(item, (weights.get(item) ?? 0) + weigh(item));
  let best: [T, number] | undefined;
  for (const entry of weights) if (!best || entry[1] > best[1]) best = entry;
  return best?.[0];
}

function isWhole({ kind, tokens }: JudgedRow, { width, filler }: Pattern): boolean {
  return tokens.length === width && (kind === 'cells' || (filler !== '' && tokens.includes(filler)));
}

/** A row with cells missing or to spare is kept, so that it is reported and not skipped. */
function isRagged(row: JudgedRow, { width, filler, format }: Pattern): boolean {
  if (row.kind !== 'cells') return false;
  // Any title has spaces, so they prove nothing.
  if (filler === '' && format === 'packed') return false;
  if (filler === '' || isEmptyRow(row)) return true;
  return row.tokens.includes(filler) || Math.abs(row.tokens.length - width) * 4 <= width;
}

function growDown(rows: readonly JudgedRow[], start: number, anchor: number, pattern: Pattern): number {
  const seen = new Set(rows[anchor]?.tokens);
  const resembles = ({ tokens }: Row): boolean =>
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
