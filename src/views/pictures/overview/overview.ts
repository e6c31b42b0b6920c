import { columnName } from '../../../game/adventure/geometry.ts';
import { STATELY } from '../drawing/fonts.ts';
import { drawPaced } from '../drawing/pacing.ts';
import { INK, type Look, MUTED, PANEL, PANEL_LIGHT, RED, WHITE } from '../drawing/palette.ts';
import { type Brush, fillBox, inset } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { SMALLEST_TEXT, type TextStyle, write } from '../drawing/text.ts';
import type { OverviewScene } from '../scene.ts';
import { drawChart } from './chart.ts';
import { drawIllustrated } from './illustrated.ts';
import { type Layout, TITLE_HEIGHT } from './layout.ts';
import { drawRoute } from './route.ts';

const RULER_STEPS = [1, 2, 5, 10, 20, 25, 50];
const SMALLEST_FLAG = 20;
const FLAG_STROKES = [
  { colour: INK, width: 7 },
  { colour: WHITE, width: 5.5 },
  { colour: RED, width: 3.5 },
];

export async function drawOverview(pen: Brush, scene: OverviewScene, look: Look, layout: Layout): Promise<void> {
  const { picture, map, cell } = layout;
  fillBox(pen, { x: 0, y: 0, ...picture }, PANEL);
  fillBox(pen, { x: 0, y: 0, width: picture.width, height: TITLE_HEIGHT }, PANEL_LIGHT);
  fillBox(pen, { x: 0, y: TITLE_HEIGHT - 2, width: picture.width, height: 2 }, look.accent);
  write(pen, scene.title, { x: 14, y: 21 }, { size: 26, maxWidth: picture.width - 28, face: STATELY });
  drawRulers(pen, scene, layout);
  drawBorder(pen, layout, look, scene.wrap);

  pen.translate(map.x, map.y);
  await (layout.hasSprites ? drawIllustrated : drawChart)(pen, scene, look, cell);
  if (scene.route) await drawRoute(pen, scene.route, cell);
  const flag = flagSprite(Math.max(cell + 6, SMALLEST_FLAG));
  const offset = Math.round((cell - flag.width) / 2);
  await drawPaced(pen, scene.flagged, ({ x, y }) => stamp(pen, flag, x * cell + offset, y * cell + offset));
}

function drawRulers(pen: Brush, { columns, rows }: OverviewScene, { map, cell }: Layout): void {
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

/** Dashed where the map wraps. */
function drawBorder(pen: Brush, { map }: Layout, look: Look, wraps: boolean): void {
  const { x, y, width, height } = inset(map, -4);
  pen.strokeStyle = look.accent;
  pen.lineWidth = 3;
  pen.setLineDash(wraps ? [6, 10] : []);
  pen.strokeRect(x, y, width, height);
  pen.setLineDash([]);
}

function flagSprite(size: number): Sprite {
  return {
    key: `flag ${size}`,
    width: size,
    height: size,
    draw(pen: Brush): void {
      pen.roundRect(3.5, 3.5, size - 7, size - 7, 4);
      for (const { colour, width } of FLAG_STROKES) {
        pen.strokeStyle = colour;
        pen.lineWidth = width;
        pen.stroke();
      }
    },
  };
}
