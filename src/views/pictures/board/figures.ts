import { DIRECTIONS, OFFSETS } from '../../../game/adventure/geometry.ts';
import { faded, GOLD } from '../drawing/palette.ts';
import { glow, type Pen } from '../drawing/pen.ts';
import { type Sprite, stamp, tinted } from '../drawing/sprite.ts';
import { CELL } from '../sprites/cell.ts';
import { figureSprite } from '../sprites/figure.ts';
import { drawHeroOnCell } from '../sprites/hero.ts';
import { drawWrapMark } from '../sprites/wrap.ts';
import { FRAME_WIDTH } from './outside.ts';
import type { Stage } from './stage.ts';

/** Lighter than the veil, so that remembered places stay readable. */
const REMEMBERED_TINT = 0.35;

const GLORY: Sprite = {
  key: 'glory',
  width: 2 * CELL,
  height: 2 * CELL,
  draw: (pen) => glow(pen, { x: CELL, y: CELL }, CELL, GOLD, 0.9),
};

export function drawFigures(pen: Pen, { known, look }: Stage): void {
  for (const { x, y, cell } of known) {
    if (!cell.figure) continue;
    const sprite = figureSprite(cell.figure, cell.mark);
    const shown = cell.sight === 'visible' ? sprite : tinted(sprite, faded(look.veil, REMEMBERED_TINT));
    stamp(pen, shown, x * CELL, y * CELL);
  }
}

export function drawWrapMarks(pen: Pen, { scene, inside }: Stage): void {
  for (const edge of DIRECTIONS) {
    const outwards = OFFSETS[edge];
    for (const { x, y } of inside) {
      if ((outwards.x === 0 ? y : x) !== scene.wraps[edge]) continue;
      const isFramed = scene.cells[y + outwards.y]?.[x + outwards.x] === 'outside';
      drawWrapMark(pen, { x, y }, edge, isFramed ? FRAME_WIDTH : 0);
    }
  }
}

export function drawHero(pen: Pen, { scene: { hero } }: Stage): void {
  if (hero.state === 'victorious') stamp(pen, GLORY, (hero.at.x - 0.5) * CELL, (hero.at.y - 0.5) * CELL);
  drawHeroOnCell(pen, hero.class, hero.state, hero.at);
}
