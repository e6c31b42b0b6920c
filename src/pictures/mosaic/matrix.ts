import type { Position } from '../../engine/run/geometry.ts';
import type { Box } from '../drawing/pen.ts';

/** A canvas's transform, in the order that `setTransform` takes. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function project(matrix: Matrix, x: number, y: number): Position {
  return { x: matrix[0] * x + matrix[2] * y + matrix[4], y: matrix[1] * x + matrix[3] * y + matrix[5] };
}

/** The upright box round a box that has been transformed. */
export function projectBox(matrix: Matrix, { x, y, width, height }: Box): Box {
  const centre = project(matrix, x + width / 2, y + height / 2);
  const across = Math.abs(matrix[0] * width) + Math.abs(matrix[2] * height);
  const down = Math.abs(matrix[1] * width) + Math.abs(matrix[3] * height);
  return { x: centre.x - across / 2, y: centre.y - down / 2, width: across, height: down };
}

export function intersection(first: Box, second: Box): Box {
  const x = Math.max(first.x, second.x);
  const y = Math.max(first.y, second.y);
  const width = Math.min(first.x + first.width, second.x + second.width) - x;
  return { x, y, width, height: Math.min(first.y + first.height, second.y + second.height) - y };
}
