import type { Direction } from '../../../game/adventure/geometry.ts';
import { type Brush, turnAbout } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import { CELL_CENTRE, CELL_SIZE } from './cell.ts';

export const DEGREES: Record<Direction, number> = { east: 0, south: 90, west: 180, north: 270 };

/** A file of data/sprites that fills a cell and faces east, turned to face another way. */
export function facing(name: string, direction: Direction, colours?: Record<string, string>): Sprite {
  const eastward = svgSprite(name, CELL_SIZE, { colours });
  return {
    ...CELL_SIZE,
    key: `${eastward.key} facing ${direction}`,
    draw(pen: Brush): void {
      turnAbout(pen, CELL_CENTRE, DEGREES[direction]);
      stamp(pen, eastward);
    },
  };
}
