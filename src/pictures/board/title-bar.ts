import { STATELY } from '../drawing/fonts.ts';
import { PANEL, PANEL_LIGHT } from '../drawing/palette.ts';
import { fillBox, gradient, type Pen, type Size, wipe } from '../drawing/pen.ts';
import { stamp, svgSprite } from '../drawing/sprite.ts';
import { fitText, type TextStyle, write } from '../drawing/text.ts';
import type { Meter } from '../scene.ts';
import { type Stage, TITLE_BAR } from './stage.ts';

const MARGIN = 14;
const MIDDLE = 23;
const DIAMOND = 28;
const FLAME: Size = { width: 24, height: 28 };
/** With more tasks than this, or too long a title, one diamond stands for them all. */
const MOST_DIAMONDS = 6;
const TITLE: TextStyle = { size: 26, maxWidth: TITLE_BAR.width, face: STATELY };

export function drawTitleBar(pen: Pen, { scene, look }: Stage): void {
  wipe(pen, TITLE_BAR);
  fillBox(pen, TITLE_BAR, gradient(pen, 0, TITLE_BAR.height, [PANEL_LIGHT, PANEL]));
  fillBox(pen, { ...TITLE_BAR, y: TITLE_BAR.height - 2, height: 2 }, look.accent);
  const { title, tasks, pressure } = scene;
  const flamesWidth = pressure ? pressure.max * FLAME.width + MARGIN : 0;
  const taken = fitText(title, { ...TITLE, size: 24 }).width + 2 * MARGIN + flamesWidth;
  const end = (tasks.max > 0 ? drawTasks(pen, tasks, taken) : TITLE_BAR.width) - flamesWidth;
  if (pressure) drawPressure(pen, pressure, end);
  write(pen, title, { x: MARGIN, y: MIDDLE }, { ...TITLE, maxWidth: end - 2 * MARGIN });
}

function drawPressure(pen: Pen, { value, max }: Meter, left: number): void {
  for (let index = 0; index < max; index++) {
    const flame = svgSprite(index < value ? 'marks/flame' : 'marks/flame-out', FLAME);
    stamp(pen, flame, left + index * FLAME.width, MIDDLE - FLAME.height / 2);
  }
}

/** Draws from the right, keeping clear of what is `taken` on the left, and returns how far it reached. */
function drawTasks(pen: Pen, { value, max }: Meter, taken: number): number {
  const right = TITLE_BAR.width - MARGIN;
  const width = write(pen, `${value}/${max}`, { x: right, y: MIDDLE }, { size: 26, maxWidth: 200, align: 'right' });
  const end = Math.round(right - width) - 8;
  const isRoomForAll = max <= MOST_DIAMONDS && end - max * DIAMOND >= taken;
  const ticks = isRoomForAll ? Array.from({ length: max }, (_, index) => index < value) : [value >= max];
  const left = end - ticks.length * DIAMOND;
  for (const [index, isTicked] of ticks.entries()) {
    const diamond = svgSprite(isTicked ? 'marks/task-ticked' : 'marks/task-open', { width: DIAMOND, height: DIAMOND });
    stamp(pen, diamond, left + index * DIAMOND, MIDDLE - DIAMOND / 2);
  }
  return left;
}
