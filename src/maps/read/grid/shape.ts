import { MAX_MAP_SIDE } from '../../limits.ts';
import { error, Refusal } from '../../problems.ts';
import type { Problem } from '../reading.ts';
import { heaviest } from './block.ts';
import type { Grid, Row } from './grid.ts';
import type { Size } from './size.ts';

/** The declared width if any row has it, and otherwise the commonest. */
export function widthOf(rows: readonly Row[], size: Size | undefined): number {
  const widths = rows.map((row) => row.tokens.length);
  if (size && widths.includes(size.columns)) return size.columns;
  return heaviest(widths, (width) => MAX_MAP_SIDE + width) ?? 0;
}

/** Checks that the grid is a rectangle, of the size that it declares and within the limit. */
export function checkShape({ rows, columns }: Grid, size: Size | undefined): Problem[] {
  const excess = columns > MAX_MAP_SIDE ? rows[0] : rows[MAX_MAP_SIDE];
  if (excess) throw new Refusal('grid-too-large', { side: MAX_MAP_SIDE }, { line: excess.line });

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
