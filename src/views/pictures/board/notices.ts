import type { Position } from '../../../game/adventure/geometry.ts';
import { STATELY } from '../drawing/fonts.ts';
import { CREAM, faded, GOLD, INK, RED } from '../drawing/palette.ts';
import { fillBox, type Pen } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { fitText, type TextStyle, write } from '../drawing/text.ts';
import { CELL } from '../sprites/cell.ts';
import { type Stage, VIEW } from './stage.ts';

const LOSS = '#ffb3ab';
const MARGIN = 12;
const BANNER_HEIGHT = 60;
const GLOW_DEPTH = 22;

const LOW_HEALTH_GLOW: Sprite = {
  key: 'low health glow',
  width: VIEW.width,
  height: VIEW.height,
  draw(pen: Pen): void {
    pen.lineJoin = 'miter';
    for (let depth = 0; depth < GLOW_DEPTH; depth++) {
      pen.strokeStyle = faded('#ff1030', 0.8 * (1 - depth / GLOW_DEPTH) ** 2);
      pen.strokeRect(depth + 0.5, depth + 0.5, VIEW.width - 2 * depth - 1, VIEW.height - 2 * depth - 1);
    }
  },
};

export function drawLowHealthGlow(pen: Pen, { scene }: Stage): void {
  if (scene.hero.state === 'low') stamp(pen, LOW_HEALTH_GLOW, VIEW.x, VIEW.y);
}

/** Above the hero, or beneath where the title bar is in the way. */
export function drawFlash(pen: Pen, stage: Stage): void {
  const { flash } = stage.scene;
  if (!flash) return;
  const colour = flash.tone === 'gain' ? GOLD : LOSS;
  const style: TextStyle = { size: 28, maxWidth: VIEW.width - 2 * MARGIN, colour, align: 'center', outlined: true };
  const hero = heroCentre(stage);
  const clearance = MARGIN + fitText(pen, flash.text, style).width / 2;
  const distance = 44 * stage.camera.zoom + 14;
  const x = Math.min(Math.max(hero.x, clearance), VIEW.width - clearance);
  const hasRoomAbove = hero.y - distance > VIEW.y + MARGIN;
  write(pen, flash.text, { x, y: hasRoomAbove ? hero.y - distance : hero.y + distance - 6 }, style);
}

/** At whichever end of the board leaves the hero in view. */
export function drawBanner(pen: Pen, stage: Stage): void {
  const { banner, hero } = stage.scene;
  if (!banner) return;
  const isHeroHigh = heroCentre(stage).y < VIEW.y + VIEW.height / 2;
  const y = isHeroHigh ? VIEW.y + VIEW.height - BANNER_HEIGHT - MARGIN : VIEW.y + MARGIN;
  const hasFallen = hero.state === 'fallen';
  fillBox(pen, { ...VIEW, y, height: BANNER_HEIGHT }, faded(INK, 0.9));
  for (const edge of [y, y + BANNER_HEIGHT - 3]) fillBox(pen, { ...VIEW, y: edge, height: 3 }, hasFallen ? RED : GOLD);
  const centre = { x: VIEW.width / 2, y: y + BANNER_HEIGHT / 2 };
  const colour = hasFallen ? CREAM : GOLD;
  write(pen, banner, centre, { size: 40, maxWidth: VIEW.width - 4 * MARGIN, face: STATELY, colour, align: 'center' });
}

function heroCentre({ scene: { hero }, camera }: Stage): Position {
  const cell = CELL * camera.zoom;
  return { x: camera.x + (hero.at.x + 0.5) * cell, y: camera.y + (hero.at.y + 0.5) * cell };
}
