import { type Direction, OFFSETS, type Position } from '../../../game/adventure/geometry.ts';
import { type Pen, turnAbout } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import { CELL, CELL_CENTRE, CELL_SIZE } from './cell.ts';

const DEGREES: Record<Direction, number> = { east: 0, south: 90, west: 180, north: 270 };

/** Marks one side of a cell as leading round to the far edge. `overhang` moves the mark outwards. */
export function drawWrapMark(pen: Pen, cell: Position, edge: Direction, overhang: number): void {
  const outwards = OFFSETS[edge];
  stamp(pen, wrapSprite(edge), cell.x * CELL + outwards.x * overhang, cell.y * CELL + outwards.y * overhang);
}

function wrapSprite(edge: Direction): Sprite {
  return {
    ...CELL_SIZE,
    key: `wrap ${edge}`,
    draw(pen: Pen): void {
      turnAbout(pen, CELL_CENTRE, DEGREES[edge]);
      stamp(pen, svgSprite('marks/wrap', CELL_SIZE));
    },
  };
}
