import { MAX_MAP_SIDE } from '../../limits.ts';
import { error, FileRefusal, type Problem } from '../../problems.ts';
import type { Line } from '../file/text.ts';
import type { Vocabulary } from '../meaning/vocabulary.ts';
import { type Grid, type GridRow, heaviest } from './grid.ts';

/** What a size line declares. */
export interface DeclaredSize {
  rows: number;
  columns: number;
  line: number;
  /** Indexes of the rows that hold it: one, or two. */
  first: number;
  last: number;
}

const MAX_LINES_BEFORE_SIZE = 50;
const MAX_SIZE_LENGTH = 120;

const PAIR = /^(?:(?:(?:map |grid )?size|dimensions?|map|grid) ?[:=]? ?)?\(?(\d+)(?: ?(?:[x×*,;]|by) ?| )(\d+)\)?$/;
const LABELLED = /(rows?|height|columns?|cols?|width) ?[:=]? ?(\d+)/g;
const COUNTED = /(\d+) ?(rows?|high|tall|columns?|cols?|wide)/g;

const SIZE_THEN_CELLS = /^(\s*([1-9]\d{0,2})(?:\s+|\s*[x×]\s*)([1-9]\d{0,2})\s+)([^\s\d].*)$/;

/** Gives a size its own line, where the first row or the whole grid follows it without a break. */
export function withSizeApart(lines: readonly Line[], vocabulary: Vocabulary): readonly Line[] {
  const wordsOf = (text = ''): string[] => text.match(/\S+/g) ?? [];
  const at = lines.slice(0, MAX_LINES_BEFORE_SIZE).findIndex(({ text }) => SIZE_THEN_CELLS.test(text));
  const found = lines[at];
  const [, size = '', rows, columns, rest = ''] = SIZE_THEN_CELLS.exec(found?.text ?? '') ?? [];
  const cells = wordsOf(rest);
  const width = Number(columns);
  if (!found || (cells.length !== width && cells.length !== width * Number(rows))) return lines;

  const isWide = (line: Line | undefined): boolean => wordsOf(line?.text).length === wordsOf(found.text).length;
  const isRowOfDigits = isWide(lines[at - 1]) || isWide(lines[at + 1]);
  const isRemark = cells.filter((cell) => cell.length === 1 || vocabulary.has(cell)).length * 2 <= cells.length;
  if (isRowOfDigits || isRemark) return lines;

  // Each row is blanked up to where it begins, so that a problem still names the right column.
  const starts = [...rest.matchAll(/\S+/g)].filter((_, x) => x % width === 0).map(({ index }) => size.length + index);
  const parts = starts.map((start, y) => ' '.repeat(start) + found.text.slice(start, starts[y + 1]));
  return lines.toSpliced(at, 1, ...[size, ...parts].map((text) => ({ line: found.line, text })));
}

/** The first thing near the top that reads as a size, on one line or two. */
export function findSize(rows: readonly GridRow[]): DeclaredSize | undefined {
  const texts = rows.slice(0, MAX_LINES_BEFORE_SIZE).map(sizeText);
  for (const [first, row] of rows.slice(0, MAX_LINES_BEFORE_SIZE).entries()) {
    const [text = '', second = '', third = ''] = texts.slice(first, first + 3);
    const alone = parseSize(text);
    if (alone) return { ...alone, line: row.line, first, last: first };

    const isPackedDigits = [text, second, third].every((line) => /^\d{2,}$/.test(line) && line.length === text.length);
    if (isPackedDigits) return undefined;
    const together = /\d/.test(text) && /\d/.test(second) ? parseSize(`${text} ${second}`) : undefined;
    if (together) return { ...together, line: row.line, first, last: first + 1 };
  }
  return undefined;
}

function sizeText(row: GridRow): string {
  const text = row.text.slice(0, MAX_SIZE_LENGTH).toLowerCase();
  const bare = text.replace(/(?<=\d\s*)(?:\/\/|#\s*\p{L}{2}|\(\p{L}).*/u, '').replace(/["|]/g, ' ');
  return bare.replace(/^[\s,;]+|[\s,;]+$/g, '').replace(/\s+/g, ' ');
}

function parseSize(text: string): Pick<DeclaredSize, 'rows' | 'columns'> | undefined {
  const pair = PAIR.exec(text);
  const [rows, columns] = pair ? [Number(pair[1]), Number(pair[2])] : parseNamed(text);
  return rows && columns ? { rows, columns } : undefined;
}

/** "rows: 3, columns: 4", "width 4 height 3", "3 rows by 4 columns". */
function parseNamed(text: string): [rows?: number, columns?: number] {
  const parts = /^\d/.test(text)
    ? [...text.matchAll(COUNTED)].map(([, count, name]) => ({ name, count }))
    : [...text.matchAll(LABELLED)].map(([, name, count]) => ({ name, count }));
  const countOf = (names: RegExp): number => Number(parts.find(({ name = '' }) => names.test(name))?.count);
  return [countOf(/^[rht]/), countOf(/^[cw]/)];
}

/** The declared width if any row has it, and otherwise the commonest. */
export function widthOf(rows: readonly GridRow[], size: DeclaredSize | undefined): number {
  const widths = rows.map((row) => row.tokens.length);
  if (size && widths.includes(size.columns)) return size.columns;
  return heaviest(widths, (width) => MAX_MAP_SIDE + width) ?? 0;
}

/** Checks that the grid is a rectangle, of the size that it declares and within the limit. */
export function checkShape({ rows, columns }: Grid, size: DeclaredSize | undefined): Problem[] {
  const excess = columns > MAX_MAP_SIDE ? rows[0] : rows[MAX_MAP_SIDE];
  if (excess) throw new FileRefusal('grid-too-large', { side: MAX_MAP_SIDE }, { line: excess.line });

  const problems = rows
    .filter(({ tokens }) => tokens.length !== columns)
    .map(({ tokens, line }) =>
      error(tokens.length < columns ? 'row-short' : 'row-long', { found: tokens.length, expected: columns }, { line }),
    );
  if (size && (size.rows !== rows.length || size.columns !== columns)) {
    const isSwapped = size.rows === columns && size.columns === rows.length;
    const values = { declaredRows: size.rows, declaredColumns: size.columns, rows: rows.length, columns };
    problems.push(error(isSwapped ? 'size-swapped' : 'size-mismatch', values, { line: size.line }));
  }
  return problems;
}
