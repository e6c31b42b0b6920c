import type { Position } from '../../../game/adventure/geometry.ts';
import { glow } from '../drawing/pen.ts';
import type { Placed, Sprite } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import type { Tile } from '../scene.ts';
import { CELL, variantAt } from './cell.ts';
import type { Surroundings } from './terrain.ts';

const WALLS_PER_TORCH = 3;
const TORCH = svgSprite('walls/torch', { width: 112, height: 112 });
const LANTERN: Sprite = {
  key: 'lantern',
  width: 3 * CELL,
  height: 3 * CELL,
  draw: (pen) => glow(pen, { x: 1.5 * CELL, y: 1.5 * CELL }, 1.5 * CELL, '#ffdf9a', 0.5),
};

/** Some of the walls that face open ground have one. `at` is the place on the map. */
export function hasTorch(terrain: Tile['terrain'], at: Position, around: Surroundings): boolean {
  return terrain === 'wall' && around(0, 1) === 'ground' && variantAt(at, WALLS_PER_TORCH) === 0;
}

export function torchOn({ x, y }: Position): Placed {
  return { sprite: TORCH, x: x * CELL - 24, y: y * CELL - 6 };
}

export function lanternOn({ x, y }: Position): Placed {
  return { sprite: LANTERN, x: (x - 1) * CELL, y: (y - 1) * CELL };
}
