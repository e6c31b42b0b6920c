import { z } from 'zod';

export const HERO_CLASSES = ['warrior', 'wizard', 'queen'] as const;
export type HeroClass = (typeof HERO_CLASSES)[number];

export const STATISTICS = ['strength', 'intelligence', 'armour'] as const;
export const STATISTIC_MIN = 3;
export const STATISTIC_MAX = 18;
export const WIZARD_ARMOUR_MAX = 10;

export const statistic = z.int().min(STATISTIC_MIN).max(STATISTIC_MAX);

/** The numbers that make a character. Constructors and saves both pass through this, so none can leave its range. */
export const sheetSchema = z
  .object({
    class: z.enum(HERO_CLASSES),
    strength: statistic,
    intelligence: statistic,
    armour: statistic,
    maxHealth: z.int().positive(),
  })
  .refine((sheet) => sheet.class !== 'wizard' || sheet.armour <= WIZARD_ARMOUR_MAX, {
    path: ['armour'],
    message: `A wizard's armour is at most ${WIZARD_ARMOUR_MAX}`,
  });

export type Sheet = z.infer<typeof sheetSchema>;

/** The sheet with points added to it. Those that would take a statistic out of its range are not given. */
export function improved(
  sheet: Sheet,
  gains: Partial<Record<'strength' | 'intelligence' | 'armour', number>>[],
): Sheet {
  const raised = (statistic: keyof (typeof gains)[0], limit: number): number =>
    Math.min(
      limit,
      gains.reduce((sum, gain) => sum + (gain[statistic] ?? 0), sheet[statistic]),
    );
  return {
    ...sheet,
    strength: raised('strength', STATISTIC_MAX),
    intelligence: raised('intelligence', STATISTIC_MAX),
    armour: raised('armour', sheet.class === 'wizard' ? WIZARD_ARMOUR_MAX : STATISTIC_MAX),
  };
}
