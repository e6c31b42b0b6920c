import { Path2D } from '@napi-rs/canvas';
import { iconSprite } from '../drawing/icons.ts';
import { CREAM, faded, GOLD, INK, PANEL } from '../drawing/palette.ts';
import { type Box, fillBox, fillRounded, inset, type Pen } from '../drawing/pen.ts';
import { stamp } from '../drawing/sprite.ts';
import { SMALLEST_TEXT, type TextStyle, write } from '../drawing/text.ts';
import type { Caption, FightScene } from '../scene.ts';
import { MOVE_ICONS } from './cards.ts';

type Bubble = FightScene['bubble'];

const BOX: Box = { x: 8, y: 261, width: 560, height: 54 };
const MIDDLE = BOX.y + BOX.height / 2;
const RADIUS = 12;
const PADDING = 12;
const ICON = 32;
const EYE = iconSprite({ icon: 'eye-target', light: INK, dark: INK }, ICON);
const TAIL = new Path2D(`M506 ${BOX.y + 1}l16 -12l8 12Z`);

export function drawBubble(pen: Pen, bubble: Bubble): void {
  if (bubble.kind === 'tell') drawTell(pen, bubble);
  else drawAnnouncement(pen, bubble.text);
}

function drawAnnouncement(pen: Pen, text: Caption): void {
  fillRounded(pen, inset(BOX, -2), RADIUS + 2, GOLD);
  fillRounded(pen, BOX, RADIUS, PANEL);
  const centre = { x: BOX.x + BOX.width / 2, y: MIDDLE - 1 };
  write(pen, text, centre, { size: 26, maxWidth: BOX.width - 2 * PADDING, maxLines: 2, align: 'center' });
}

/** For the name of each of a tell's moves. */
export function labelStyle(moves: number): TextStyle {
  return { size: SMALLEST_TEXT, maxWidth: moves > 1 ? 92 : 130, colour: INK, align: 'right' };
}

function drawTell(pen: Pen, { text, likely }: Extract<Bubble, { kind: 'tell' }>): void {
  pen.strokeStyle = INK;
  pen.lineWidth = 5;
  pen.stroke(TAIL);
  fillRounded(pen, inset(BOX, -2.5), RADIUS + 2, INK);
  fillRounded(pen, BOX, RADIUS, CREAM);
  pen.fill(TAIL);

  // The moves are written from the right, and the prose gets the room that they leave.
  let end = BOX.x + BOX.width - PADDING;
  const style = labelStyle(likely.length);
  for (const { move, label } of likely.toReversed()) {
    end -= write(pen, label, { x: end, y: MIDDLE }, style);
    end = Math.round(end) - ICON - 2;
    stamp(pen, iconSprite(MOVE_ICONS[move], ICON, 2), end, MIDDLE - ICON / 2);
    end -= 8;
  }
  if (likely.length > 0) fillBox(pen, { x: end - 2, y: BOX.y + 10, width: 2, height: 34 }, faded(INK, 0.27));

  stamp(pen, EYE, BOX.x + 10, MIDDLE - ICON / 2);
  const x = BOX.x + ICON + 18;
  write(pen, text, { x, y: MIDDLE - 1 }, { size: 24, maxWidth: end - x - 8, maxLines: 2, colour: INK });
}
