import type { Position } from '../../../engine/run/geometry.ts';
import type { Box, Size } from '../../../pictures/drawing/pen.ts';

export const WIDTH = 576;
export const BANNER = 84;
const MARGIN = 10;
const PADDING = 12;

/** By the number of tiers: the height of a row, the width of a name's plate, and the gap between bouts. */
const MEASURES = [
  { row: 76, plate: 330, gap: 0 },
  { row: 60, plate: 310, gap: 14 },
  { row: 46, plate: 290, gap: 12 },
  { row: 32, plate: 280, gap: 5 },
  { row: 32, plate: 198, gap: 5 },
] as const;
/** Room for the trophy at the right of a bracket that has one wing. */
const PODIUM = 84;

export interface Layout {
  picture: Size;
  tiers: number;
  /** Thirty-two rows would shrink past reading on a phone, so they face each other in two wings. */
  hasWings: boolean;
  row: number;
  trophy: Position;
  plate(seat: number): Box;
  /** Where the seat's line begins at level 0, and above that where a bout's two lines join. */
  node(level: number, index: number): Position;
}

export function layOutBracket(seats: number): Layout {
  const tiers = Math.log2(seats);
  const { row, plate, gap } = MEASURES[tiers - 1] ?? MEASURES[4];
  const hasWings = seats > 16;
  const rows = hasWings ? seats / 2 : seats;
  const edge = MARGIN + plate;
  const step = hasWings ? (WIDTH / 2 - 18 - edge) / (tiers - 1) : (WIDTH - PODIUM - edge) / (tiers + 0.4);
  const yOf = (seat: number): number => BANNER + PADDING + ((seat % rows) + 0.5) * row + ((seat % rows) >> 1) * gap;

  function node(level: number, index: number): Position {
    const [first, last] = [index * 2 ** level, (index + 1) * 2 ** level - 1];
    const x = hasWings && level === tiers ? WIDTH / 2 : edge + level * step;
    return { x: first >= rows ? WIDTH - x : x, y: (yOf(first) + yOf(last)) / 2 };
  }

  const { y } = node(tiers, 0);
  const height = row - (row > 40 ? 6 : 2);
  return {
    picture: { width: WIDTH, height: yOf(rows - 1) + row / 2 + PADDING },
    tiers,
    hasWings,
    row,
    trophy: hasWings ? { x: WIDTH / 2, y } : { x: WIDTH - PODIUM / 2 - 4, y },
    plate: (seat) => ({ x: seat >= rows ? WIDTH - edge : MARGIN, y: yOf(seat) - height / 2, width: plate, height }),
    node,
  };
}
