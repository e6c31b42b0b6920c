import { z } from 'zod';
import { EFFECTS } from '../effects/catalogue.ts';

/** An effect that is either there or not is written `true`, and has a strength of 1. */
const amount = z.union([z.int().positive(), z.literal(true).transform(Number)]);

/** Something that the merchant sells. A potion works once, when it is drunk, and gear for as long as it is worn. */
export const itemSchema = z.strictObject({
  kind: z.enum(['potion', 'gear']),
  price: z.int().positive(),
  emoji: z.emoji(),
  effects: z.record(
    z.string().refine((name) => Object.hasOwn(EFFECTS, name), `Name one of ${Object.keys(EFFECTS).join(', ')}`),
    amount,
  ),
});
export type Item = z.infer<typeof itemSchema>;

export const packSchema = z.object({
  /** The gold that can be spent in this run. */
  purse: z.int().nonnegative(),
  potions: z.array(z.string()),
  gear: z.array(z.string()),
  worn: z.array(z.string()),
});

/** What a hero carries. Only the gear that is worn has any effect. */
export type Pack = z.infer<typeof packSchema>;
