import { z } from 'zod';
import { MAX_CHARGES, MOVES } from '../combat/move.ts';
import { MAX_STAMINA } from '../entities/game-entity.ts';
import { heroSchema } from '../entities/heroes.ts';
import { packedCellsSchema } from './cell-set.ts';
import { harmSchema } from './events.ts';

const count = z.int().nonnegative();
const charges = count.max(MAX_CHARGES);

const fightSchema = z.object({
  kind: z.literal('fighting'),
  /** Where fleeing leads. */
  from: count,
  round: z.int().positive(),
  charges,
  foeHealth: z.int(),
  foeCharges: charges,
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

export const runSchema = z.object({
  seed: z.string(),
  turn: count,
  hero: heroSchema,
  cell: count,
  health: z.int(),
  stamina: count.max(MAX_STAMINA),
  keys: count,
  phase: phaseSchema,
  visited: packedCellsSchema,
  seen: packedCellsSchema,
  cleared: packedCellsSchema,
  tasksLeft: z.object({ crystal: count, riddle: count, monster: count }),
  /** For each riddle's cell, the options tried in vain; a typed answer counts as -1. */
  misses: z.record(z.string(), z.array(z.int())),
});

/** A hero on a map, as plain data. With its world, this is all that a game needs to go on. */
export type Run = z.infer<typeof runSchema>;
