import { columnName } from '../../engine/run/geometry.ts';
import { STATELY } from '../drawing/fonts.ts';
import { upTo } from '../drawing/pacing.ts';
import { type Look, MUTED, PANEL, PANEL_LIGHT } from '../drawing/palette.ts';
import { type Box, fillBox, inset, type Pen } from '../drawing/pen.ts';
import { SMALLEST_TEXT, type TextStyle, write } from '../drawing/text.ts';
import type { OverviewScene } from '../scene.ts';
import { type Layout, TITLE_HEIGHT } from './layout.ts';

const RULER_STEPS = [1, 2, 5, 10, 20, 25, 50];
const BORDER = { gap: 2, width: 3, dash: 8, pitch: 16 };

/** All but the map itself: the title, the rulers and the border. */
export function drawMargins(pen: Pen, scene: OverviewScene, look: Look, layout: Layout): void {
  const { picture, map } = layout;
  for (const side of between({ x: 0, y: 0, ...picture }, map)) fillBox(pen, side, PANEL);
  fillBox(pen, { x: 0, y: 0, width: picture.width, height: TITLE_HEIGHT }, PANEL_LIGHT);
  fillBox(pen, { x: 0, y: TITLE_HEIGHT - 2, width: picture.width, height: 2 }, look.accent);
  write(pen, scene.title, { x: 14, y: 21 }, { size: 26, maxWidth: picture.width - 28, face: STATELY });
  drawRulers(pen, scene, layout);
  const border = between(inset(map, -BORDER.gap - BORDER.width), inset(map, -BORDER.gap));
  for (const line of scene.wrap ? border.flatMap(dashed) : border) fillBox(pen, line, look.accent);
}

/** The four strips that lie within one box and round another. */
function between(outer: Box, inner: Box): Box[] {
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
  return [
    { ...outer, height: inner.y - outer.y },
    { ...outer, y: bottom, height: outer.y + outer.height - bottom },
    { ...inner, x: outer.x, width: inner.x - outer.x },
    { ...inner, x: right, width: outer.x + outer.width - right },
  ];
}

function dashed(line: Box): Box[] {
  const [along, length] = line.width > line.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const count = Math.floor((line[length] - BORDER.dash) / BORDER.pitch) + 1;
  return upTo(count).map((index) => ({ ...line, [along]: line[along] + index * BORDER.pitch, [length]: BORDER.dash }));
}

function drawRulers(pen: Pen, { columns, rows }: OverviewScene, { map, cell }: Layout): void {
  const style: TextStyle = { size: SMALLEST_TEXT, maxWidth: 48, colour: MUTED };
  for (const column of labelled(columns, cell, columns > 26 ? 46 : 24)) {
    const x = map.x + Math.round((column + 0.5) * cell);
    write(pen, columnName(column), { x, y: map.y - 25 }, { ...style, align: 'center' });
    fillBox(pen, { x: x - 1, y: map.y - 12, width: 2, height: 6 }, MUTED);
  }
  for (const row of labelled(rows, cell, 24)) {
    const y = map.y + Math.round((row + 0.5) * cell);
    write(pen, String(row + 1), { x: map.x - 16, y }, { ...style, align: 'right' });
    fillBox(pen, { x: map.x - 12, y: y - 1, width: 6, height: 2 }, MUTED);
  }
}

/** The cells that get a label: round numbers at least `spacing` pixels apart, and the first if it has room. */
function labelled(count: number, cell: number, spacing: number): number[] {
  const step = RULER_STEPS.find((candidate) => candidate * cell >= spacing) ?? count;
  const round = Array.from({ length: Math.floor(count / step) }, (_, index) => (index + 1) * step - 1);
  return round.length === 0 || (step - 1) * cell >= spacing ? [0, ...round] : round;
}
