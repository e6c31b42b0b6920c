import { z } from 'zod';
import type { Riddle } from './adventure/blueprint.ts';
import { MOVES } from './combat/move.ts';
import type { Monster } from './entities/monster.ts';
import { HERO_CLASSES } from './entities/sheet.ts';

/** Raised when a seed and a list of actions would play out differently than before. */
export const RULES_VERSION = 1;

const amount = z.int().nonnegative();
const refreshment = z.strictObject({ health: amount, stamina: amount });
const byClass = <T extends z.ZodType>(value: T) => z.record(z.enum(HERO_CLASSES), value);

/** The numbers that are set by play rather than fixed by the rules. `data/tuning.yaml` explains each. */
export const tuningSchema = z.strictObject({
  sight: byClass(amount),
  exhaustion: z.int().positive(),
  refresh: z.strictObject({
    crystal: refreshment,
    riddle: refreshment,
    monster: byClass(refreshment),
    chest: refreshment,
  }),
  wrongAnswer: amount,
  trap: amount,
  fury: z.strictObject({ fromRound: z.int().positive(), damage: amount }),
  growth: z.strictObject({
    health: amount,
    statistics: byClass(z.array(z.enum(['strength', 'intelligence', 'armour'])).min(1)),
  }),
  gold: z.strictObject({ start: amount, crystal: amount, riddle: amount, chest: amount }),
  duel: z.strictObject({
    challengeSeconds: z.int().positive(),
    pingQuietSeconds: amount,
    missedMove: z.enum(MOVES).exclude(['power']),
    pairMemoryHours: amount,
  }),
});

export type Tuning = z.infer<typeof tuningSchema>;

/** Everything that the rules take from `data/`. */
export interface Rules {
  tuning: Tuning;
  monsters: Record<string, Monster>;
  riddles: Riddle[];
}
