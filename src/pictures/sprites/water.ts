import { Path2D } from '@napi-rs/canvas';
import { type Look, shadow } from '../drawing/palette.ts';
import { type Box, type Brush, fillEllipse, fillRounded, inset } from '../drawing/pen.ts';
import type { Sprite } from '../drawing/sprite.ts';
import { CELL, CELL_SIZE, type Continues } from './cell.ts';

const SHORE = 4;
const BANK_HEIGHT = 5;
const CORNER_RADIUS = 17;
/** Far enough beyond the cell to hide a rounded corner. */
const OVERFLOW = 24;
const RIPPLE = 'q5 4 10 0q5 4 10 0';
const RIPPLES = [`M28 24${RIPPLE}M14 43${RIPPLE}`, `M14 26${RIPPLE}M30 44${RIPPLE}`];
const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** The water, and a patch of shore for each corner where land touches it only diagonally. */
export function waterSprites(look: Look, continues: Continues, variant: number): Sprite[] {
  const innerCorners = DIAGONALS.filter(([dx, dy]) => continues(dx, 0) && continues(0, dy) && !continues(dx, dy));
  return [poolSprite(look, continues, variant), ...innerCorners.map(([dx, dy]) => cornerSprite(look, dx, dy))];
}

function poolSprite({ theme, water }: Look, continues: Continues, variant: number): Sprite {
  const reach = (dx: number, dy: number): number => (continues(dx, dy) ? OVERFLOW : -1);
  const [north, east, south, west] = [reach(0, -1), reach(1, 0), reach(0, 1), reach(-1, 0)];
  return {
    ...CELL_SIZE,
    key: `water ${theme} ${[north, east, south, west]} ${variant}`,
    draw(pen: Brush): void {
      const shore: Box = { x: -west, y: -north, width: CELL + west + east, height: CELL + north + south };
      const pool = inset(shore, SHORE);
      const lit = { ...pool, y: pool.y + BANK_HEIGHT, height: pool.height - BANK_HEIGHT };
      fillRounded(pen, shore, CORNER_RADIUS, water.shore);
      fillRounded(pen, pool, CORNER_RADIUS - SHORE, water.surface);
      fillRounded(pen, pool, CORNER_RADIUS - SHORE, shadow(0.25));
      fillRounded(pen, lit, CORNER_RADIUS - SHORE, water.surface);
      pen.strokeStyle = water.ripple;
      pen.lineWidth = 2.2;
      pen.stroke(new Path2D(RIPPLES[variant]));
    },
  };
}

function cornerSprite({ theme, water }: Look, dx: number, dy: number): Sprite {
  return {
    ...CELL_SIZE,
    key: `shore ${theme} ${dx} ${dy}`,
    draw(pen: Brush): void {
      const corner = { x: dx > 0 ? CELL : 0, y: dy > 0 ? CELL : 0 };
      if (dy < 0) fillEllipse(pen, { x: corner.x, y: 3 }, SHORE + 1, SHORE + 3, shadow(0.25));
      fillEllipse(pen, corner, SHORE + 1, SHORE + 1, water.shore);
    },
  };
}
