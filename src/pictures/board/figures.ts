import { faded, GOLD } from '../drawing/palette.ts';
import { glow, type Pen } from '../drawing/pen.ts';
import { type Sprite, stamp, tinted } from '../drawing/sprite.ts';
import { CELL } from '../sprites/cell.ts';
import { figureSprite } from '../sprites/figure.ts';
import { drawHeroOnCell } from '../sprites/hero.ts';
import { heroFlash } from './impacts.ts';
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

export function drawHero(pen: Pen, { scene }: Stage): void {
  const { hero } = scene;
  if (hero.state === 'victorious') stamp(pen, GLORY, (hero.at.x - 0.5) * CELL, (hero.at.y - 0.5) * CELL);
  drawHeroOnCell(pen, hero.class, hero.state, hero.at, heroFlash(scene));
}
