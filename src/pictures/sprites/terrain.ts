import type { Position } from '../../engine/run/geometry.ts';
import { type Look, shadow } from '../drawing/palette.ts';
import { type Brush, fillBox, glow, gradient } from '../drawing/pen.ts';
import { type Placed, type Sprite, stamp, svgSprite } from '../drawing/sprite.ts';
import type { Tile } from '../scene.ts';
import { brickSprite } from './brick.ts';
import { CELL, CELL_BOX, CELL_SIZE, type Continues, RecipeCache, slotOf, variantAt } from './cell.ts';
import { waterSprites } from './water.ts';

type Terrain = Tile['terrain'];

/** The terrain at an offset from a cell, if it is known. */
export type Surroundings = (dx: number, dy: number) => Terrain | undefined;

const GROUND_VARIANTS = 6;

const [GROUNDS, WALLS] = [new RecipeCache(), new RecipeCache()];

const WALL_SHADOW: Sprite = {
  ...CELL_SIZE,
  key: 'wall shadow',
  draw: (pen) => fillBox(pen, CELL_BOX, gradient(pen, 0, CELL / 4, [shadow(0.4), shadow(0)])),
};

/** The sprites of one cell's terrain, lowest first. */
export function terrainSprites(look: Look, terrain: Terrain, at: Position, around: Surroundings): Sprite[] {
  // Terrain runs on into the unknown, so that a shore or a wall's face never gives away what the fog hides.
  const continues: Continues = (dx, dy) => (around(dx, dy) ?? terrain) === terrain;
  const isBrick = look.wall.shape === 'brick';
  const variant = variantAt(at, 2);
  if (terrain === 'wall' && isBrick) {
    const slot = slotOf(continues(0, -1), continues(1, 0), continues(0, 1), continues(-1, 0), variant === 0);
    return [WALLS.take(look, slot, () => brickSprite(look, continues, variant))];
  }
  const slot = 2 * variantAt(at, GROUND_VARIANTS) + ((at.x + at.y) & 1);
  const sprites = [GROUNDS.take(look, slot, () => groundSprite(look, at))];
  if (terrain === 'wall') sprites.push(WALLS.take(look, variant, () => treeSprite(look, variant)));
  if (terrain === 'water') sprites.push(...waterSprites(look, continues, variant));
  if (isBrick && around(0, -1) === 'wall') sprites.push(WALL_SHADOW);
  return sprites;
}

export function groundColour({ ground }: Look, { x, y }: Position): string {
  return (x + y) % 2 === 0 ? ground.light : ground.dark;
}

function groundSprite(look: Look, at: Position): Sprite {
  const { pattern, detail } = look.ground;
  const colour = groundColour(look, at);
  const details = svgSprite(`ground/${pattern}`, CELL_SIZE, {
    colours: { detail },
    variant: variantAt(at, GROUND_VARIANTS),
  });
  return {
    ...CELL_SIZE,
    key: `${details.key} on ${colour}`,
    draw(pen: Brush): void {
      fillBox(pen, CELL_BOX, colour);
      stamp(pen, details);
    },
  };
}

function treeSprite({ wall: { shape, ...colours } }: Look, variant: number): Sprite {
  return svgSprite(`walls/${shape}`, CELL_SIZE, { colours, variant });
}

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
