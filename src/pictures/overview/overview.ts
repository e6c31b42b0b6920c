import { drawPaced } from '../drawing/pacing.ts';
import { INK, type Look, RED, WHITE } from '../drawing/palette.ts';
import type { Brush, Pen } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import type { OverviewScene } from '../scene.ts';
import { drawChart } from './chart.ts';
import { drawIllustrated, drawIllustratedAtOnce } from './illustrated.ts';
import type { Layout } from './layout.ts';
import { drawMargins } from './margins.ts';
import { drawRoute } from './route.ts';

const SMALLEST_FLAG = 20;
const FLAG_STROKES = [
  { colour: INK, width: 7 },
  { colour: WHITE, width: 5.5 },
  { colour: RED, width: 3.5 },
];

export async function drawOverview(pen: Brush, scene: OverviewScene, look: Look, layout: Layout): Promise<void> {
  const { map, cell } = layout;
  drawMargins(pen, scene, look, layout);
  pen.translate(map.x, map.y);
  await (layout.hasSprites ? drawIllustrated : drawChart)(pen, scene, look, cell);
  if (scene.route) await drawRoute(pen, scene.route, cell);
  const flag = flagSprite(Math.max(cell + 6, SMALLEST_FLAG));
  const offset = Math.round((cell - flag.width) / 2);
  await drawPaced(pen, scene.flagged, ({ x, y }) => stamp(pen, flag, x * cell + offset, y * cell + offset));
}

/** The same in one go, for a map that is small enough and has no route and nothing flagged. */
export function drawSmallOverview(pen: Pen, scene: OverviewScene, look: Look, layout: Layout): void {
  drawMargins(pen, scene, look, layout);
  pen.translate(layout.map.x, layout.map.y);
  drawIllustratedAtOnce(pen, scene, look);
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
