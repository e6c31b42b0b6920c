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

/** The cell that a name such as B3 stands for, in either letter case. */
export function positionNamed(name: string): Position | undefined {
  const [, letters, row] = /^([A-Z]{1,3})([1-9]\d{0,3})$/.exec(name.trim().toUpperCase()) ?? [];
  if (!letters) return undefined;
  return { x: [...letters].reduce((x, letter) => x * 26 + letter.charCodeAt(0) - 64, 0) - 1, y: Number(row) - 1 };
}

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The cells that a range such as A1:C2 or B3 stands for, with its corners in any order. */
export function rectangleNamed(range: string): Rectangle | undefined {
  const [from = '', to = from] = range.split(':');
  const [a, b] = [positionNamed(from), positionNamed(to)];
  return (
    a &&
    b && { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) }
  );
}
