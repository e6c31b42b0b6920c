import { STATELY } from '../../../pictures/drawing/fonts.ts';
import { faded, GOLD, INK, type Look, shadow } from '../../../pictures/drawing/palette.ts';
import { type Brush, fillBox, fillEllipse, glow, gradient, isolated, type Pen, type Size } from '../../../pictures/drawing/pen.ts';
import { type Sprite, stamp } from '../../../pictures/drawing/sprite.ts';
import { write } from '../../../pictures/drawing/text.ts';
import { drawBubble } from '../../../pictures/fight/bubble.ts';
import { FIGHT_SIZE } from '../../../pictures/fight/side.ts';
import { drawLandscape } from '../../../pictures/sprites/landscape.ts';
import { BOSS_CENTRE, drawBoss, drawBossHealth } from './boss.ts';
import { drawParty } from './party.ts';
import type { RaidScene } from './scene.ts';

export const RAID_SIZE: Size = { width: 576, height: 432 };

const HORIZON = 226;
const MARGIN = 14;

export function drawRaid(pen: Pen, { boss, heading, party, bubble }: RaidScene, look: Look): void {
  stamp(pen, backdropSprite(look));
  drawParty(pen, party);
  drawBoss(pen, boss);
  drawBossHealth(pen, boss);
  write(pen, boss.name, { x: MARGIN, y: 21 }, { size: 28, maxWidth: 370, face: STATELY, colour: GOLD });
  write(pen, heading, { x: RAID_SIZE.width - MARGIN, y: 21 }, { size: 24, maxWidth: 170, align: 'right' });
  isolated(pen, () => {
    pen.translate(0, RAID_SIZE.height - FIGHT_SIZE.height);
    drawBubble(pen, bubble);
  });
}

function backdropSprite(look: Look): Sprite {
  return {
    ...RAID_SIZE,
    key: `lair ${look.theme}`,
    draw(pen: Brush): void {
      drawLandscape(pen, look, RAID_SIZE, HORIZON);
      const dusk = gradient(pen, 0, 170, [faded(INK, 0.92), faded(INK, 0.55), faded(INK, 0.2)]);
      fillBox(pen, { x: 0, y: 0, ...RAID_SIZE }, dusk);
      glow(pen, { x: 172, y: 270 }, 170, '#ffe9a8', 0.25);
      glow(pen, BOSS_CENTRE, 170, '#ff6a48', 0.5);
      fillEllipse(pen, { x: BOSS_CENTRE.x, y: 330 }, 100, 16, shadow(0.45));
    },
  };
}
