/** A cell, counted from 0 at the top left. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = ['north', 'south', 'east', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Record<Direction, Position> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
};

/** A column's letters, as in a spreadsheet: 0 is A and 26 is AA. */
export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

/** A cell's name, as in a spreadsheet: B3 is the second column of the third row. */
export function cellName({ x, y }: Position): string {
  return `${columnName(x)}${y + 1}`;
}
