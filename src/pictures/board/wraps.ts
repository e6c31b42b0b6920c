import { DIRECTIONS, type Direction, OFFSETS } from '../../engine/run/geometry.ts';
import type { Pen } from '../drawing/pen.ts';
import { stamp } from '../drawing/sprite.ts';
import type { BoardScene } from '../scene.ts';
import { CELL, facing } from '../sprites/cell.ts';
import { FRAME_WIDTH } from './outside.ts';
import type { Stage } from './stage.ts';

export function drawWrapMarks(pen: Pen, { scene, inside }: Stage): void {
  for (const edge of DIRECTIONS.filter((direction) => !isSeam(scene, direction))) {
    const outwards = OFFSETS[edge];
    for (const { x, y } of inside) {
      if ((outwards.x === 0 ? y : x) !== scene.wraps[edge]) continue;
      const overhang = scene.cells[y + outwards.y]?.[x + outwards.x] === 'outside' ? FRAME_WIDTH : 0;
      stamp(pen, facing('marks/wrap', edge), x * CELL + outwards.x * overhang, y * CELL + outwards.y * overhang);
    }
  }
}

/** Where two wrapping edges meet in view they share one thin line, whose tiles lie on the corners between cells. */
export function drawSeams(pen: Pen, { scene, bounds }: Stage): void {
  const { west = 0, north = 0 } = scene.wraps;
  const put = (direction: Direction, x: number, y: number): void =>
    stamp(pen, facing('marks/seam', direction), (x - 0.5) * CELL, (y - 0.5) * CELL);
  if (isSeam(scene, 'west')) {
    for (let y = bounds.y; y <= bounds.y + bounds.height; y++) put('east', west, y);
  }
  if (isSeam(scene, 'north')) {
    for (let x = bounds.x; x <= bounds.x + bounds.width; x++) put('south', x, north);
  }
}

function isSeam({ wraps }: BoardScene, edge: Direction): boolean {
  const [before, after] = OFFSETS[edge].x === 0 ? [wraps.south, wraps.north] : [wraps.east, wraps.west];
  return before !== undefined && after === before + 1;
}
