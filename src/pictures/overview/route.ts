import type { Position } from '../../engine/run/geometry.ts';
import { drawPaced } from '../drawing/pacing.ts';
import { INK, WHITE } from '../drawing/palette.ts';
import { type Brush, fillRounded, inset } from '../drawing/pen.ts';
import { write } from '../drawing/text.ts';
import type { RouteLine } from '../scene.ts';

const LINE = '#ff4fa3';
/** How far to the right of a cell's middle the line runs, in cells, so that a way there and back shows as two. */
const LANE = 0.14;
const SMALLEST_ARROW_CELL = 24;

interface Step {
  from: Position;
  to: Position;
  way: Position;
}

function wayBetween(from: Position | undefined, to: Position | undefined): Position | undefined {
  const way = from && to && { x: to.x - from.x, y: to.y - from.y };
  return way && Math.abs(way.x) + Math.abs(way.y) === 1 ? way : undefined;
}

/** Each step once, in pixels. A portal or a wrapping edge leaves a gap. */
function stepsOf(cells: Position[], cell: number): Step[] {
  const ways = cells.map((at, index) => wayBetween(at, cells[index + 1]));
  const points = cells.map(({ x, y }, index) => {
    const [before, after] = [ways[index - 1], ways[index]];
    const shift = { x: -(before?.y || after?.y || 0), y: before?.x || after?.x || 0 };
    const isReversal = before && after && before.x === -after.x && before.y === -after.y;
    const lane = isReversal ? 0 : LANE;
    return { x: (x + 0.5 + lane * shift.x) * cell, y: (y + 0.5 + lane * shift.y) * cell };
  });
  const steps = new Map<string, Step>();
  for (const [index, way] of ways.entries()) {
    const [from, to] = [points[index], points[index + 1]];
    if (way && from && to) steps.set(`${from.x} ${from.y} ${to.x} ${to.y}`, { from, to, way });
  }
  return [...steps.values()];
}

function strokeStep(pen: Brush, { from, to, way }: Step, cell: number): void {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  if (cell >= SMALLEST_ARROW_CELL) {
    const barb = cell * 0.09;
    const tip = { x: (from.x + to.x + way.x * barb) / 2, y: (from.y + to.y + way.y * barb) / 2 };
    pen.moveTo(tip.x - barb * (way.x + way.y), tip.y - barb * (way.y + way.x));
    pen.lineTo(tip.x, tip.y);
    pen.lineTo(tip.x - barb * (way.x - way.y), tip.y - barb * (way.y - way.x));
  }
  pen.stroke();
}

/** Numbers the stops from 1, each in its cell's corner. */
function drawStops(pen: Brush, stops: Position[], cell: number): void {
  const size = Math.round(Math.max(22, Math.min(cell * 0.42, pen.canvas.width / 36)));
  const numbersAt = (at: Position): number[] =>
    stops.flatMap(({ x, y }, index) => (x === at.x && y === at.y ? index + 1 : []));
  for (const [index, at] of stops.entries()) {
    const numbers = numbersAt(at);
    if (numbers[0] !== index + 1) continue;
    const text = numbers.slice(0, 2).join(',');
    const box = {
      x: at.x * cell - 4,
      y: at.y * cell - 4,
      width: size * (0.7 + 0.55 * text.length),
      height: size * 1.25,
    };
    fillRounded(pen, box, size / 2, LINE);
    fillRounded(pen, inset(box, 2), size / 2, INK);
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    write(pen, text, middle, { size, maxWidth: box.width, colour: WHITE, align: 'center' });
  }
}

/** Draws a hero's way over a map with cells of `cell` pixels. */
export async function drawRoute(pen: Brush, { cells, stops }: RouteLine, cell: number): Promise<void> {
  const steps = stepsOf(cells, cell);
  const width = Math.max(2, cell * 0.075);
  for (const [colour, lineWidth] of [
    [INK, width + 4],
    [LINE, width],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth;
    await drawPaced(pen, steps, (step) => strokeStep(pen, step, cell));
  }
  drawStops(pen, stops, cell);
}
