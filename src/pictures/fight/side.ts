import type { Box, Size } from '../drawing/pen.ts';

export const FIGHT_SIZE: Size = { width: 576, height: 320 };

/** A fight is laid out for its left side, and mirrored for its right. */
export type Side = 'left' | 'right';

export function xOn(side: Side, x: number): number {
  return side === 'left' ? x : FIGHT_SIZE.width - x;
}

export function boxOn(side: Side, box: Box): Box {
  return side === 'left' ? box : { ...box, x: FIGHT_SIZE.width - box.x - box.width };
}
