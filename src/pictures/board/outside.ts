import { faded, INK, type Look } from '../drawing/palette.ts';
import { type Brush, fillBox, fillRounded, inset, type Pen } from '../drawing/pen.ts';
import { type Sprite, stamp, svgSprite } from '../drawing/sprite.ts';
import { BOARD_COLUMNS, BOARD_ROWS } from '../scene.ts';
import { CELL } from '../sprites/cell.ts';
import { drawLandscape, drawSun } from '../sprites/landscape.ts';
import { mapBox, type Stage, VIEW } from './stage.ts';

// Beyond its edge the map floats over a landscape. Seen from the side and without a grid, that cannot be
// mistaken for ground or for fog.

export const FRAME_WIDTH = 8;

const HORIZON = 372;

export function drawOutside(pen: Pen, stage: Stage): void {
  if (showsOutside(stage)) stamp(pen, outsideSprite(stage.look), VIEW.x, VIEW.y);
}

export function drawFrame(pen: Pen, stage: Stage): void {
  if (!showsOutside(stage)) return;
  const map = mapBox(stage);
  const colours = { rock: stage.look.cliff };
  for (let half = 0; half < 2 * stage.bounds.width - 1; half++) {
    // The rocks between the columns hang higher, and close the gaps.
    const isBetween = half % 2 === 1;
    const cliff = svgSprite('scenery/cliff', { width: CELL, height: 40 }, { colours, variant: (half >> 1) % 2 });
    stamp(pen, cliff, map.x + (half * CELL) / 2, map.y + map.height + (isBetween ? -2 : 4));
  }
  fillRounded(pen, inset(map, -FRAME_WIDTH), FRAME_WIDTH, INK);
  fillRounded(pen, inset(map, 2 - FRAME_WIDTH), FRAME_WIDTH - 2, stage.look.accent);
  fillRounded(pen, inset(map, -2), 2, INK);
}

function showsOutside({ inside }: Stage): boolean {
  return inside.length < BOARD_COLUMNS * BOARD_ROWS;
}

function outsideSprite(look: Look): Sprite {
  return {
    key: `outside ${look.theme}`,
    width: VIEW.width,
    height: VIEW.height,
    draw(pen: Brush): void {
      drawLandscape(pen, look, VIEW, HORIZON);
      fillBox(pen, { ...VIEW, y: 0 }, faded(INK, 0.25));
      drawSun(pen, look, 532, 42);
    },
  };
}
