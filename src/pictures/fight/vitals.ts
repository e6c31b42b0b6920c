import { MAX_CHARGES } from '../../engine/combat/move.ts';
import { STATELY } from '../drawing/fonts.ts';
import { filledWidth, shownValue } from '../drawing/meter.ts';
import { CREAM, DEEP_RED, EMPTY_BAR, GREEN, PALE_RED, RED, SLATE } from '../drawing/palette.ts';
import {
  type Box,
  type Brush,
  clipTo,
  fillBox,
  fillRounded,
  gradient,
  inset,
  isolated,
  type Pen,
} from '../drawing/pen.ts';
import { type Sprite, stamp, svgSprite } from '../drawing/sprite.ts';
import { write } from '../drawing/text.ts';
import type { Contender } from '../scene.ts';
import { boxOn, type Side, xOn } from './side.ts';

const BAR: Box = { x: 14, y: 39, width: 236, height: 20 };
const CHARGE: Box = { x: 12, y: 64, width: 28, height: 28 };

const HATCHING: Sprite = {
  key: 'hatching',
  width: BAR.width,
  height: BAR.height,
  draw(pen: Brush): void {
    fillBox(pen, { ...BAR, x: 0, y: 0 }, CREAM);
    for (let x = -BAR.height; x < BAR.width; x += 10) {
      pen.moveTo(x, BAR.height);
      pen.lineTo(x + BAR.height, 0);
    }
    pen.strokeStyle = DEEP_RED;
    pen.lineWidth = 3;
    pen.stroke();
  },
};

/** A contender's name, health and charges. */
export function drawVitals(pen: Pen, contender: Contender, side: Side): void {
  const { name, health, charges } = contender;
  write(pen, name, { x: xOn(side, BAR.x), y: 20 }, { size: 24, maxWidth: BAR.width + 20, face: STATELY, align: side });
  drawHealthBar(pen, contender, side);
  for (let index = 0; index < MAX_CHARGES; index++) {
    const { x, y, ...size } = boxOn(side, { ...CHARGE, x: CHARGE.x + index * CHARGE.width });
    stamp(pen, svgSprite(index < charges ? 'marks/charge' : 'marks/charge-spent', size), x, y);
  }
  const numbers = `${shownValue(health)}/${health.max}`;
  const at = { x: xOn(side, BAR.x + BAR.width), y: 77 };
  write(pen, numbers, at, { size: 24, maxWidth: 160, align: side === 'left' ? 'right' : 'left', outlined: true });
}

/** From the outer end: the health that was kept, then what was healed, then what was lost. */
function drawHealthBar(pen: Pen, { health, last }: Contender, side: Side): void {
  const upTo = (value: number): Box => boxOn(side, { ...BAR, width: filledWidth({ ...health, value }, BAR.width) });
  const whole = boxOn(side, BAR);
  fillRounded(pen, inset(whole, -3), 6, SLATE);
  fillRounded(pen, inset(whole, -1.5), 4, EMPTY_BAR);
  isolated(pen, () => {
    clipTo(pen, upTo(health.value + (last?.lost ?? 0)));
    stamp(pen, HATCHING, whole.x, whole.y);
  });
  fillBox(pen, upTo(health.value), GREEN);
  const kept = upTo(health.value - (last?.healed ?? 0));
  fillBox(pen, kept, gradient(pen, BAR.y, BAR.y + BAR.height, [PALE_RED, RED, DEEP_RED]));
}
