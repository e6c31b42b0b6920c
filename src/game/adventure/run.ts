import { z } from 'zod';
import { MAX_CHARGES, MOVES } from '../combat/move.ts';
import { MAX_STAMINA } from '../entities/game-entity.ts';
import { heroSchema } from '../entities/heroes.ts';
import { packSchema } from '../items/item.ts';
import { moverSchema } from '../movers/mover.ts';
import { packedCellsSchema } from './cell-set.ts';
import { harmSchema } from './events.ts';
import { DIRECTIONS } from './geometry.ts';

const count = z.int().nonnegative();
const charges = count.max(MAX_CHARGES);

const fightSchema = z.object({
  kind: z.literal('fighting'),
  /** Where fleeing leads. */
  from: count,
  round: z.int().positive(),
  charges,
  /** The hero's, when the fight began. */
  healthBefore: z.int(),
  foeHealth: z.int(),
  foeCharges: charges,
  /** The last round in which a potion makes the tell sure. */
  sureUntil: count,
  /** The monster's secret choice for this round. */
  intent: z.enum(MOVES),
  /** The moves that its tell fits. */
  tell: z.array(z.enum(MOVES)).min(1),
});
export type Fight = z.infer<typeof fightSchema>;

const phaseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('exploring') }),
  fightSchema,
  z.object({ kind: z.literal('won') }),
  z.object({ kind: z.literal('fallen'), to: harmSchema }),
]);
export type Phase = z.infer<typeof phaseSchema>;

const recordSchema = z.object({
  score: count,
  /** Quick kills in a row, and the beat of the last. */
  streak: count,
  lastKill: count,
  shots: count,
  hitsInRow: count,
  kills: count,
  catches: count,
  collisions: count,
});

export const runSchema = z.object({
  seed: z.string(),
  turn: count,
  /** The turns on which the world moved: steps and shots. */
  beat: count,
  /** Without gear. */
  hero: heroSchema,
  cell: count,
  /** The way of the last step or shot. */
  facing: z.enum(DIRECTIONS),
  health: z.int(),
  stamina: count.max(MAX_STAMINA),
  keys: count,
  ammo: count,
  pack: packSchema,
  /** For how many rounds of the next fight a potion will make the tells sure. */
  insight: count,
  phase: phaseSchema,
  visited: packedCellsSchema,
  seen: packedCellsSchema,
  cleared: packedCellsSchema,
  tasksLeft: z.object({ crystal: count, riddle: count, monster: count }),
  /** For each riddle's cell, the options tried in vain; a typed answer counts as -1. */
  misses: z.record(z.string(), z.array(z.int())),
  movers: z.array(moverSchema),
  record: recordSchema,
});

/** A hero on a map, as plain data. With its world, this is all that a game needs to go on. */
export type Run = z.infer<typeof runSchema>;
