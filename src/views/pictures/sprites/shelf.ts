import type { Look } from '../drawing/palette.ts';
import type { Sprite } from '../drawing/sprite.ts';

/** Keeps the recipes that a board needs by the hundred, as spelling out their keys costs more than the rest of a frame. */
export class Shelf {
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
