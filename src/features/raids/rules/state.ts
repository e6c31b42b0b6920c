import { z } from 'zod';
import { MOVES, type Move } from '../../../engine/combat/move.ts';
import { HERO_CLASSES } from '../../../engine/entities/sheet.ts';

/** As many as one message can list and one picture can show. */
export const MAX_RAIDERS = 25;

const move = z.enum(MOVES);

const raiderSchema = z.object({
  memberId: z.string(),
  /** Their hero's, or without a hero their own. */
  name: z.string().optional(),
  class: z.enum(HERO_CLASSES),
  /** Has no hero, and was given a class. */
  isStandIn: z.boolean().default(false),
  /** Below 0 they have fallen, and sit out one round. */
  health: z.int(),
  charges: z.int(),
  /** Missed a round. They are not waited for, struck or counted until they come back. */
  isAway: z.boolean(),
  /** Secret until the round is played. */
  choice: move.optional(),
  /** What they played in the last round, if they fought in it. */
  last: move.optional(),
  /** Rounds fought and damage dealt, in the whole raid. */
  fought: z.int(),
  dealt: z.int(),
  /** Gold, once the raid is won. */
  paid: z.int().optional(),
});

/** What happened in a round, in sums. */
const reportSchema = z.object({
  move,
  wasBluff: z.boolean(),
  dealt: z.int(),
  taken: z.int(),
  /** Damage that Guards kept from allies, damage that Fireballs let allies add, and health that Tributes gave. */
  covered: z.int(),
  breached: z.int(),
  healed: z.int(),
  fell: z.int(),
  rose: z.int(),
});

export const raidSchema = z.object({
  boss: z.string(),
  /** Secret: it gives away every bluff. */
  seed: z.string(),
  health: z.int(),
  maxHealth: z.int(),
  round: z.int(),
  /** Round 1 waits for more members to join, even when all who are there have chosen. */
  isGathering: z.boolean().default(false),
  /** Turns in a row in which nobody chose. */
  silences: z.int(),
  raiders: z.array(raiderSchema),
  last: reportSchema.optional(),
  result: z.enum(['won', 'wiped', 'outlasted', 'abandoned']).optional(),
});

export type Raid = z.infer<typeof raidSchema>;
export type Raider = z.infer<typeof raiderSchema>;
export type RoundReport = z.infer<typeof reportSchema>;

/** What the boss shows before a round: the move that it will probably play, and the only other that it might. */
export interface Tell {
  likely: Move;
  bluff: Move;
}

export type OpenRaider = Omit<Raider, 'choice'> & { hasChosen: boolean };

/** A raid as anybody may see it. */
export type OpenRaid = Omit<Raid, 'seed' | 'raiders'> & { raiders: OpenRaider[]; tell: Tell };

/** What one raider's move does against one move of the boss. */
export interface Forecast {
  dealt: number;
  taken: number;
  healed: number;
}

/** As everywhere, a hero at exactly 0 health still stands. */
export function hasFallen({ health }: Pick<Raider, 'health'>): boolean {
  return health < 0;
}
