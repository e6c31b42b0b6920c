import type { Position } from '../../../game/adventure/geometry.ts';
import type { Box, Size } from '../drawing/pen.ts';

export const CELL = 64;
export const CELL_SIZE: Size = { width: CELL, height: CELL };
export const CELL_BOX: Box = { x: 0, y: 0, ...CELL_SIZE };
export const CELL_CENTRE: Position = { x: CELL / 2, y: CELL / 2 };

/** Whether the terrain goes on into the cell at this offset. */
export type Continues = (dx: number, dy: number) => boolean;

/** A number below `count` that looks random, and is always the same for one place. */
export function variantAt({ x, y }: Position, count: number): number {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 16) % count;
}
