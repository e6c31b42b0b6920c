import type { Position } from '../../../engine/run/geometry.ts';
import { MAX_SHAPE_STEPS } from '../../limits.ts';
import { FileRefusal } from '../../problems.ts';
import type { Canvas } from './canvas.ts';
import type { TiledObject } from './model.ts';

/** Keeps a point that lies on a cell's border, give or take rounding, on one side of it. */
const NUDGE = 1e-6;

/** Finds the cells that objects lie on, as indexes into the canvas. */
export class Shapes {
  readonly #canvas: Canvas;
  #steps = 0;

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
  }

  /** The one cell under an object's middle, or -1 outside the map. */
  middleOf({ outline }: TiledObject): number {
    const { x, y } = middle(outline);
    return this.#canvas.indexAt(Math.floor(x + NUDGE), Math.floor(y + NUDGE));
  }

  /** The cells whose middles it covers or, if it is too thin to cover any, those that it passes through. */
  cover({ outline, shape }: TiledObject): number[] {
    const closed = [...outline, ...outline.slice(0, 1)];
    if (shape === 'line') return this.#trace(outline);
    const filled = this.#fill(closed);
    if (filled.length > 0) return filled;
    const centre = middle(outline);
    const inwards = (value: number, to: number): number => value + Math.sign(to - value) * NUDGE * 10;
    return this.#trace(closed.map(({ x, y }) => ({ x: inwards(x, centre.x), y: inwards(y, centre.y) })));
  }

  #fill(closed: readonly Position[]): number[] {
    const { x: left, y: top, width, height } = this.#canvas.bounds;
    const [highest, lowest] = extent(closed.map(({ y }) => y - top));
    const cells: number[] = [];
    for (let row = Math.max(0, Math.floor(highest)); row < Math.min(height, lowest); row++) {
      const level = top + row + 0.5;
      const crossings: number[] = [];
      for (const [at, from] of closed.entries()) {
        const to = closed[at + 1] ?? from;
        if (from.y <= level !== to.y <= level)
          crossings.push(from.x - left + ((level - from.y) / (to.y - from.y)) * (to.x - from.x));
      }
      crossings.sort((a, b) => a - b);
      const before = cells.length;
      for (let pair = 0; pair < crossings.length; pair += 2) {
        const end = Math.min(width, (crossings[pair + 1] ?? 0) - 0.5);
        for (let x = Math.max(0, Math.ceil((crossings[pair] ?? 0) - 0.5)); x < end; x++) cells.push(row * width + x);
      }
      this.#spend(closed.length * 2 + cells.length - before);
    }
    return cells;
  }

  #trace(points: readonly Position[]): number[] {
    const cells = new Set<number>();
    for (const [at, from] of points.entries()) {
      const to = points[at + 1] ?? from;
      const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 2) || 1;
      this.#spend(steps * 2);
      for (let step = 0; step <= steps; step++) {
        const along = (start: number, end: number): number =>
          Math.floor(start + ((end - start) * step) / steps + NUDGE);
        cells.add(this.#canvas.indexAt(along(from.x, to.x), along(from.y, to.y)));
      }
    }
    cells.delete(-1);
    return [...cells];
  }

  #spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_SHAPE_STEPS) throw new FileRefusal('too-many-shapes');
  }
}

function extent(values: readonly number[]): [least: number, greatest: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function middle(points: readonly Position[]): Position {
  const [left, right] = extent(points.map(({ x }) => x));
  const [top, bottom] = extent(points.map(({ y }) => y));
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}
