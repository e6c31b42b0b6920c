import type { Box, Size } from '../drawing/pen.ts';
import type { OverviewScene } from '../scene.ts';

export const TITLE_HEIGHT = 44;

const LONGEST_SIDE = 1200;
const NARROWEST = 420;
/** Room round the map for the title and the rulers. */
const MARGINS = { top: TITLE_HEIGHT + 44, left: 64, right: 28, bottom: 24 };
/** Only a few sizes, as each needs its own set of baked sprites. */
const SPRITE_SIZES = [96, 64, 48, 32, 24];

export interface Layout {
  picture: Size;
  map: Box;
  /** A cell's side in pixels. */
  cell: number;
  hasSprites: boolean;
}

export function layOut({ columns, rows }: OverviewScene): Layout {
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
