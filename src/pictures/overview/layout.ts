import type { Box, Size } from '../drawing/pen.ts';
import type { OverviewScene } from '../scene.ts';
import { CELL } from '../sprites/cell.ts';

export const TITLE_HEIGHT = 44;

const LONGEST_SIDE = 1200;
const NARROWEST = 420;
/** Room round the map for the title and the rulers. */
const MARGINS = { top: TITLE_HEIGHT + 44, left: 64, right: 28, bottom: 24 };
/** Only a few sizes, as each needs its own set of baked sprites. */
const SPRITE_SIZES = [96, 64, 48, 32, 24];

export interface OverviewLayout {
  picture: Size;
  map: Box;
  /** A cell's side in pixels. */
  cell: number;
  hasSprites: boolean;
}

/** The most cells a side that are shown at the board's own size. */
const MOST_AT_FULL_SIZE = 16;
/** Puts each cell on one tile of the mosaic. */
const TILED_MARGINS = { top: 112, side: CELL, bottom: 32 };

export function fitsAtFullSize({ columns, rows }: Pick<OverviewScene, 'columns' | 'rows'>): boolean {
  return Math.max(columns, rows) <= MOST_AT_FULL_SIZE;
}

export function layOutAtFullSize({ columns, rows }: OverviewScene): OverviewLayout {
  const { top, side, bottom } = TILED_MARGINS;
  const [width, height] = [columns * CELL, rows * CELL];
  const x = Math.max(side, CELL * Math.ceil((NARROWEST - width) / 2 / CELL));
  return {
    picture: { width: width + 2 * x, height: top + height + bottom },
    map: { x, y: top, width, height },
    cell: CELL,
    hasSprites: true,
  };
}

export function layOut({ columns, rows }: OverviewScene): OverviewLayout {
  const across = MARGINS.left + MARGINS.right;
  const down = MARGINS.top + MARGINS.bottom;
  const room = Math.floor(Math.min((LONGEST_SIDE - across) / columns, (LONGEST_SIDE - down) / rows));
  const spriteSize = SPRITE_SIZES.find((size) => size <= room);
  const cell = spriteSize ?? room;
  const [width, height] = [columns * cell, rows * cell];
  const spare = Math.max(0, NARROWEST - width - across);
  return {
    picture: { width: width + across + spare, height: height + down },
    map: { x: MARGINS.left + Math.floor(spare / 2), y: MARGINS.top, width, height },
    cell,
    hasSprites: spriteSize !== undefined,
  };
}
