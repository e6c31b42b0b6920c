import { z } from 'zod';
import { blowSchema } from '../combat/round.ts';
import { DIRECTIONS } from './geometry.ts';

export const harmSchema = z.enum(['exhaustion', 'trap', 'riddle', 'flight', 'monster']);
export type Harm = z.infer<typeof harmSchema>;

export const eventSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('began') }),
  z.object({ kind: z.literal('stepped'), direction: z.enum(DIRECTIONS) }),
  z.object({ kind: z.literal('cleared'), cell: z.int(), word: z.string() }),
  z.object({ kind: z.literal('refreshed'), health: z.int(), stamina: z.int() }),
  z.object({ kind: z.literal('hurt'), by: harmSchema, health: z.int() }),
  z.object({ kind: z.literal('rested'), first: z.boolean() }),
  z.object({ kind: z.literal('teleported') }),
  z.object({ kind: z.literal('barred'), tasksLeft: z.int() }),
  z.object({ kind: z.literal('asked') }),
  z.object({ kind: z.literal('met'), monster: z.string() }),
  z.object({ kind: z.literal('fought'), monster: z.string(), hero: blowSchema, foe: blowSchema }),
  z.object({ kind: z.literal('fled'), monster: z.string() }),
  z.object({ kind: z.literal('paid'), gold: z.int() }),
]);

/** Something that happened in a turn, for the story to tell. */
export type GameEvent = z.infer<typeof eventSchema>;
