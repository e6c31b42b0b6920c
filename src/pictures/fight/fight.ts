import { STATELY } from '../drawing/fonts.ts';
import { iconSprite } from '../drawing/icons.ts';
import { CREAM, faded, GOLD, INK, type Look, shadow } from '../drawing/palette.ts';
import { type Brush, fillBox, fillEllipse, glow, gradient, type Pen } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { type TextStyle, write } from '../drawing/text.ts';
import type { FightScene } from '../scene.ts';
import { drawLandscape } from '../sprites/landscape.ts';
import { drawBubble } from './bubble.ts';
import { drawCard } from './cards.ts';
import { drawContender, FEET } from './contender.ts';
import { FIGHT_SIZE, xOn } from './side.ts';
import { drawVitals } from './vitals.ts';

const CENTRE = FIGHT_SIZE.width / 2;
const HORIZON = 206;
const SWORDS = iconSprite({ icon: 'crossed-swords', light: CREAM, dark: GOLD }, 72, 3);

export function drawFight(pen: Pen, scene: FightScene, look: Look): void {
  const { left, right } = scene;
  stamp(pen, arenaSprite(look));
  drawContender(pen, left, 'left');
  drawContender(pen, right, 'right');
  drawVitals(pen, left, 'left');
  drawVitals(pen, right, 'right');
  write(pen, 'VS', { x: CENTRE, y: 49 }, { size: 28, maxWidth: 64, face: STATELY, colour: GOLD, align: 'center' });
  drawHeading(pen, scene);
  if (left.last) drawCard(pen, left.last, right.last, 'left');
  if (right.last) drawCard(pen, right.last, left.last, 'right');
  drawBubble(pen, scene.bubble);
}

function drawHeading(pen: Pen, { heading, left, right }: FightScene): void {
  const style: TextStyle = { size: 24, maxWidth: 204, align: 'center', outlined: true };
  if (left.last || right.last) {
    write(pen, heading, { x: CENTRE, y: 112 }, style);
    return;
  }
  stamp(pen, SWORDS, CENTRE - SWORDS.width / 2, 100);
  write(pen, heading, { x: CENTRE, y: 208 }, { ...style, size: 32, maxWidth: 236, maxLines: 3, face: STATELY });
}

function arenaSprite(look: Look): Sprite {
  return {
    ...FIGHT_SIZE,
    key: `arena ${look.theme}`,
    draw(pen: Brush): void {
      drawLandscape(pen, look, FIGHT_SIZE, HORIZON);
      glow(pen, { x: xOn('left', FEET.x), y: 165 }, 110, '#ffe9a8', 0.33);
      glow(pen, { x: xOn('right', FEET.x), y: 165 }, 110, '#ff6a48', 0.33);
      for (const side of ['left', 'right'] as const) {
        fillEllipse(pen, { x: xOn(side, FEET.x), y: FEET.y }, 58, 10, shadow(0.4));
      }
      const dusk = gradient(pen, 0, 150, [faded(INK, 0.9), faded(INK, 0.55), faded(INK, 0.12)]);
      fillBox(pen, { x: 0, y: 0, ...FIGHT_SIZE }, dusk);
    },
  };
}
