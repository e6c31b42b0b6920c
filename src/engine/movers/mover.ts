import { z } from 'zod';
import { MOVER_WORDS } from '../run/blueprint.ts';
import { DIRECTIONS } from '../run/geometry.ts';

/** A `spit` is a spitter's projectile. */
export const moverKindSchema = z.enum([...MOVER_WORDS, 'spit']);
export type MoverKind = z.infer<typeof moverKindSchema>;

export const moverSchema = z.object({
  kind: moverKindSchema,
  cell: z.int().nonnegative(),
  /** The cell that it was in before the last beat. */
  from: z.int().nonnegative(),
  /** Where it goes, or a spitter spits, on the next beat. It is decided a beat ahead, so that the board can show it. */
  heading: z.enum(DIRECTIONS).optional(),
  /** Whether its present contact with the hero has been paid for. */
  touching: z.boolean(),
  /** Beats until a spitter can aim again, or until a spit falls. */
  beats: z.int().nonnegative(),
});

/** Something that moves when the hero does. */
export type Mover = z.infer<typeof moverSchema>;

/** A mover that has just appeared, and has no heading yet. */
export function spawn(kind: MoverKind, cell: number): Mover {
  return { kind, cell, from: cell, touching: false, beats: 0 };
}

/** Prowlers and spitters: what there is to thin out. */
export function isEnemy(kind: MoverKind): boolean {
  return kind === 'prowler' || kind === 'spitter';
}
