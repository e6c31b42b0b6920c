import type { Position } from '../../../engine/run/geometry.ts';
import type { Line } from '../file/text.ts';
import { isPlainMark } from '../meaning/vocabulary.ts';
import type { Grid, GridRow } from './grid.ts';

// Mazes drawn with lines, such as `+--+` over `|  |`. Elsewhere a dash is a plain cell and a bar divides a table.

const UPRIGHT = /[|│┃║]/;
const LEVEL = /[-_=─━═]/;
const BOX_DRAWING = /[\u2500-\u257f]/;
const BORDER = /[-_=─━═]{2}|\+-\+|_ _|[─━═]/;
const MAY_BE_POST = /^(?:[^\p{L}\p{N}]|[oO0])$/u;

/** Whether the lines draw a maze: an upright meets the end of a border, and they do not frame a table. */
export function isLineDrawing(lines: readonly Line[]): boolean {
  const texts = lines.map(({ text }) => text.trimEnd());
  const borders = texts.filter((text, y) => {
    if (!BORDER.test(text) || UPRIGHT.test(text)) return false;
    const [left, right] = [text.search(/\S/), text.length - 1];
    // A border of underscores stops short of its corners.
    const ends = text.endsWith('_') ? [left - 1, left, right, right + 1] : [left, right];
    return [texts[y - 1], texts[y + 1]].some((next = '') => ends.some((x) => UPRIGHT.test(next.charAt(x))));
  });
  if (borders.length === 0) return false;

  const barred = texts.filter((text) => text.includes('|'));
  const barCounts = new Set(barred.map((text) => text.split('|').length - 1));
  const hasColumns = barCounts.size === 1 && Math.min(...barCounts) > 2;
  const hasOpenings = borders.some((text) => text.trim().includes(' ')) || barred.some((text) => text.includes('_'));
  const hasWords = barred.some((text) => /\p{Ll}{3}/u.test(text.replaceAll('oo', '')));
  return !hasWords && (hasOpenings || !hasColumns);
}

/** An underscore is a cell and the wall below it. A maze of them gets a row for the walls under each of its lines. */
export function withRowsForUnderscores(lines: readonly Line[]): readonly Line[] {
  const isBarred = (line: Line | undefined): boolean => line?.text.includes('|') === true;
  const barred = lines.filter(isBarred);
  if (!barred.some(({ text }) => text.includes('_')) || barred.some(({ text }) => text.includes('-'))) return lines;
  return lines.flatMap((each, y) => {
    const { line, text } = each;
    const isTop = /^[ _.]*_[ _.]*$/.test(text);
    if (!isTop && !isBarred(each)) return each;
    const below = isBarred(lines[y + 1]) ? (lines[y + 1]?.text ?? '') : '';
    const marks = Array.from({ length: Math.max(text.length, below.length) }, (_, x) => {
      const isPost = text[x] === '|' || below[x] === '|' || (text[x - 1] === '_' && text[x + 1] === '_');
      return isPost || text[x] === '_' ? '_' : ' ';
    });
    const walls = { line, text: marks.join('') };
    return isTop ? walls : [{ line, text: text.replaceAll('_', ' ') }, walls];
  });
}

/** Tells which cells of a drawing are its lines and their corner posts. */
export function strokeTest({ rows }: Grid): (cell: Position) => boolean {
  const marksOf = (row: GridRow | undefined): string[] => row?.tokens.filter((token) => token !== '') ?? [];
  const corners = [rows[0], rows.at(-1)].map(marksOf).flatMap((marks) => [marks[0] ?? '', marks.at(-1) ?? '']);
  const edge = [rows[0], rows.at(-1)].flatMap(marksOf);
  // What stands in one corner only, such as the hero, is not what the posts are made of.
  const isRepeated = (mark: string): boolean => edge.indexOf(mark) !== edge.lastIndexOf(mark);
  const posts = new Set(corners.filter((mark) => MAY_BE_POST.test(mark) && isRepeated(mark)));
  const hasPosts = rows.map((row) => posts.has(marksOf(row)[0] ?? ''));
  return ({ x, y }) => {
    const token = rows[y]?.tokens[x] ?? '';
    if (UPRIGHT.test(token) || LEVEL.test(token) || BOX_DRAWING.test(token)) return true;
    // A dot may be both a post and the floor.
    return posts.has(token) && (hasPosts[y] === true || !isPlainMark(token));
  };
}
