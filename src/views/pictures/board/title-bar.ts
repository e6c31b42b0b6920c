import { STATELY } from '../drawing/fonts.ts';
import { PANEL, PANEL_LIGHT } from '../drawing/palette.ts';
import { fillBox, gradient, type Pen } from '../drawing/pen.ts';
import { stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import { write } from '../drawing/text.ts';
import type { Meter } from '../scene.ts';
import { type Stage, TITLE_BAR } from './stage.ts';

const MARGIN = 14;
const MIDDLE = 21;
const DIAMOND = 28;
/** With more tasks than this, one diamond stands for them all. */
const MOST_DIAMONDS = 6;

export function drawTitleBar(pen: Pen, { scene, look }: Stage): void {
  fillBox(pen, TITLE_BAR, gradient(pen, 0, TITLE_BAR.height, [PANEL_LIGHT, PANEL]));
  fillBox(pen, { ...TITLE_BAR, y: TITLE_BAR.height - 2, height: 2 }, look.accent);
  const end = scene.tasks.max > 0 ? drawTasks(pen, scene.tasks) : TITLE_BAR.width;
  write(pen, scene.title, { x: MARGIN, y: MIDDLE }, { size: 26, maxWidth: end - 2 * MARGIN, face: STATELY });
}

/** Draws from the right, and returns how far to the left it reached. */
function drawTasks(pen: Pen, { value, max }: Meter): number {
  const right = TITLE_BAR.width - MARGIN;
  const width = write(pen, `${value}/${max}`, { x: right, y: MIDDLE }, { size: 26, maxWidth: 200, align: 'right' });
  const ticks = max > MOST_DIAMONDS ? [value >= max] : Array.from({ length: max }, (_, index) => index < value);
  const left = Math.round(right - width) - 8 - ticks.length * DIAMOND;
  for (const [index, isTicked] of ticks.entries()) {
    const diamond = svgSprite(isTicked ? 'marks/task-ticked' : 'marks/task-open', { width: DIAMOND, height: DIAMOND });
    stamp(pen, diamond, left + index * DIAMOND, MIDDLE - DIAMOND / 2);
  }
  return left;
}
