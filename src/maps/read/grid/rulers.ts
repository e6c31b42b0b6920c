import { columnName } from '../../../engine/run/geometry.ts';
import { note } from '../../problems.ts';
import type { Grid, Row } from './grid.ts';
import type { Size } from './size.ts';

const MIN_RULER_LENGTH = 3;

/** Drops the column letters and row numbers that people write along a grid's edges. */
export function withoutRulers(grid: Grid, size: Size | undefined): Grid {
  const [top, ...others] = grid.rows;
  const hasRuler = top !== undefined && isHeading(top, others, size);
  const rows = hasRuler ? others : grid.rows;

  const isNumbered =
    grid.format !== 'packed' &&
    rows.length >= (hasRuler ? 1 : MIN_RULER_LENGTH) &&
    countsUp(rows.map((row) => row.tokens[0]?.replace(/[.:)]$/, '') ?? '')) &&
    rows.every(({ tokens }) => tokens.length > 1 && tokens.length !== size?.columns) &&
    !rows.some(({ tokens }) => tokens.slice(1).some((token) => /^[1-9]\d*$/.test(token)));
  if (!isNumbered) return { ...grid, rows };
  return {
    ...grid,
    rows: rows.map((row) => ({ ...row, tokens: row.tokens.slice(1) })),
    indent: 1,
    problems: [...grid.problems, note('row-numbers', {}, { line: rows[0]?.line })],
  };
}

function isHeading(top: Row, others: readonly Row[], size: Size | undefined): boolean {
  if (others.length < (size?.rows ?? 1)) return false;
  const labels = top.tokens.filter((token) => token !== '');
  const used = new Set(others.flatMap((row) => row.tokens.slice(1)));
  const shared = labels.filter((label) => used.has(label)).length;
  const isOtherData = labels.length > 0 && shared === 0 && labels.every((label) => /^\d+$/.test(label));
  if (isOtherData && (size || [...used].some((token) => /^\p{L}{3}/u.test(token)))) return true;
  const isLettered = labels.every((label, x) => label.toUpperCase() === columnName(x));
  return labels.length >= MIN_RULER_LENGTH && (isLettered || countsUp(labels)) && shared * 2 <= labels.length;
}

function countsUp(labels: readonly string[]): boolean {
  const from = labels[0] === '0' ? 0 : 1;
  return labels.every((label, index) => label === String(from + index));
}
