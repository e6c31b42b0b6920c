import type { Position } from '../../../game/adventure/geometry.ts';
import type { Look } from '../drawing/palette.ts';
import type { Size } from '../drawing/pen.ts';
import type { Placed, Sprite } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import { CELL, variantAt } from './cell.ts';

const OVERHANG = 12;
const SIZE: Size = { width: CELL + 2 * OVERHANG, height: CELL + 2 * OVERHANG };
const VARIANTS = 3;
const NEARBY = [-1, 0, 1];

/** Fog over these cells. All rims come before any cloud, so that only the outline of the whole bank shows. */
export function fogBank(
  { fog: colours }: Look,
  cells: Position[],
  isClear: (x: number, y: number) => boolean,
): Placed[] {
  const over = ({ x, y }: Position, sprite: Sprite): Placed => ({
    sprite,
    x: x * CELL - OVERHANG,
    y: y * CELL - OVERHANG,
  });
  const border = cells.filter(({ x, y }) => NEARBY.some((dy) => NEARBY.some((dx) => isClear(x + dx, y + dy))));
  return [
    ...border.map((at) => over(at, svgSprite('scenery/fog-rim', SIZE, { colours }))),
    ...cells.map((at) => over(at, svgSprite('scenery/fog', SIZE, { colours, variant: variantAt(at, VARIANTS) }))),
  ];
}
