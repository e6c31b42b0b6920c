import { z } from 'zod';
import { monsterSchema } from '../entities/monster.ts';

export const THEMES = ['meadow', 'crypt', 'marsh', 'frost', 'ember'] as const;
export type Theme = (typeof THEMES)[number];

/** Each stands for a plain cell in which that mover starts. */
export const MOVER_WORDS = ['wisp', 'prowler', 'spitter'] as const;
export type MoverWord = (typeof MOVER_WORDS)[number];
export const MAX_MOVERS = 40;

/** Every map word but the monsters'. */
export const PLACE_WORDS = [
  'o',
  'start',
  'castle',
  'crystal',
  'riddle',
  'wall',
  'water',
  'key',
  'door',
  'portal',
  'camp',
  'chest',
  'trap',
  'merchant',
  'ammo',
  ...MOVER_WORDS,
] as const;
export type PlaceWord = (typeof PLACE_WORDS)[number];

export const TASK_KINDS = ['crystal', 'riddle', 'monster'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const MAX_MAP_SIDE = 512;

const line = (maxLength: number) => z.string().trim().min(1).max(maxLength);

/** With decoys it is answered by choice, and without them by typing. The first answer is the one that is shown. */
export const riddleSchema = z.strictObject({
  question: line(300),
  answers: z.array(line(40)).min(1).max(10),
  decoys: z.array(line(40)).max(3).default([]),
});
export type Riddle = z.infer<typeof riddleSchema>;

/** All that a map says besides its cells. */
export const mapSettingsSchema = z.strictObject({
  name: line(40).optional(),
  theme: z.enum(THEMES).default('meadow'),
  wrap: z.boolean().default(false),
  /** From level 2, monsters draw their moves and their tells fit two. */
  level: z.int().min(1).max(10).default(1),
  /** The kinds of task to clear before entering the castle, if there is one. */
  goal: z.array(z.enum(TASK_KINDS)).default([...TASK_KINDS]),
  story: z.strictObject({ intro: line(500).optional(), victory: line(500).optional() }).default({}),
  monsters: z
    .record(z.string().regex(/^[a-z][a-z0-9-]{1,23}$/), monsterSchema)
    .refine((all) => Object.keys(all).length <= 50, 'A map can have 50 monsters of its own at most')
    .default({}),
  /** Given to the riddle cells in reading order. With none, the game's own are asked. */
  riddles: z.array(riddleSchema).max(100).default([]),
});
export type MapSettings = z.infer<typeof mapSettingsSchema>;

/** What sets one cell apart from the others with its word. */
export interface CellProperties {
  /** The named item that a key is. It opens only the doors that need it. */
  gives?: string;
  /** The flag that is set when the party enters. */
  sets?: string;
  /** The item or the flag that opens a door, in place of a plain key. */
  needs?: string;
  /** The floor that a portal leads to, in place of its partner. */
  leadsTo?: string;
}

/** A parsed map, whatever file it came from: rows of equal length, holding place words and monsters' words. */
export interface Blueprint extends MapSettings {
  cells: string[][];
  /** By the cell's number in reading order. */
  properties?: Record<number, CellProperties>;
}
