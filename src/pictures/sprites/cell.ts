import type { Direction, Position } from '../../engine/run/geometry.ts';
import type { Look } from '../drawing/palette.ts';
import { type Box, type Brush, type Size, type Sprite, turnAbout } from '../drawing/pen.ts';
import { stamp, svgSprite } from '../drawing/sprite.ts';

export const CELL = 64;
export const CELL_SIZE: Size = { width: CELL, height: CELL };
export const CELL_BOX: Box = { x: 0, y: 0, ...CELL_SIZE };
export const CELL_CENTRE: Position = { x: CELL / 2, y: CELL / 2 };

/** Whether the terrain goes on into the cell at this offset. */
export type Continues = (dx: number, dy: number) => boolean;

/** A number below `count` that looks random, and is always the same for one place. */
export function variantAt({ x, y }: Position, count: number): number {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 16) % count;
}

export const DEGREES: Record<Direction, number> = { east: 0, south: 90, west: 180, north: 270 };

/** A file of data/sprites that fills a cell and faces east, turned to face another way. */
export function facing(name: string, direction: Direction, colours?: Record<string, string>): Sprite {
  const eastward = svgSprite(name, CELL_SIZE, { colours });
  return {
    ...CELL_SIZE,
    key: `${eastward.key} facing ${direction}`,
    draw(pen: Brush): void {
      turnAbout(pen, CELL_CENTRE, DEGREES[direction]);
      stamp(pen, eastward);
    },
  };
}

/** Keeps the recipes that a board needs by the hundred, as spelling out their keys costs more than the rest of a frame. */
export class RecipeCache {
  readonly #byLook = new WeakMap<Look, Sprite[]>();

  /** `slot` has to tell apart all that `make` can give for one look. */
  take(look: Look, slot: number, make: () => Sprite): Sprite {
    const sprites = this.#byLook.get(look) ?? [];
    if (sprites.length === 0) this.#byLook.set(look, sprites);
    sprites[slot] ??= make();
    return sprites[slot];
  }
}

/** A slot for each way in which the flags can be set. */
export function slotOf(...flags: boolean[]): number {
  let slot = 0;
  for (const flag of flags) slot = 2 * slot + Number(flag);
  return slot;
}
