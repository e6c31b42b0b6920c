import { faded } from '../drawing/palette.ts';
import type { Brush, Pen } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { type Stage, VIEW } from './stage.ts';

const GLOW_DEPTH = 22;

const LOW_HEALTH_GLOW: Sprite = {
  key: 'low health glow',
  width: VIEW.width,
  height: VIEW.height,
  draw(pen: Brush): void {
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
