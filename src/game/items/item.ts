import { z } from 'zod';

const amount = z.int().nonnegative().default(0);
const flag = z.boolean().default(false);
const ware = { price: z.int().positive(), emoji: z.emoji() };

const potionSchema = z.strictObject({
  kind: z.literal('potion'),
  ...ware,
  health: amount,
  stamina: amount,
  insight: amount,
});

const gearSchema = z.strictObject({
  kind: z.literal('gear'),
  ...ware,
  strength: amount,
  intelligence: amount,
  armour: amount,
  sight: amount,
  charges: amount,
  spotsTraps: flag,
  lightSteps: flag,
  returnsArrows: flag,
});
export type Gear = z.infer<typeof gearSchema>;

/** Something that the merchant sells. `data/items.yaml` explains each effect. */
export const itemSchema = z.discriminatedUnion('kind', [potionSchema, gearSchema]);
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

/** The gear among some items' ids. */
export function gearNamed(ids: readonly string[], items: Record<string, Item>): Gear[] {
  return ids.map((id) => items[id]).filter((item) => item?.kind === 'gear');
}
