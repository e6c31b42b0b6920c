import { z } from 'zod';
import { readYaml } from '../../content/files.ts';
import { MOVER_WORDS, mapSettingsSchema, THEMES, type Theme } from '../../game/adventure/blueprint.ts';

const MS_PER_DAY = 86_400_000;

const amount = z.int().nonnegative();
const range = (least: number) =>
  z.tuple([z.int().min(least), z.int()]).refine(([min, max]) => min <= max, 'Put the smaller number first');
const monsters = z.array(z.string()).min(1);

const layoutSchema = z.strictObject({
  plans: z.array(z.array(z.string().regex(/^[a-z~]+$/)).min(2)).min(1),
  width: range(2),
  height: range(2),
  between: z.enum(['wall', 'water']).default('wall'),
  pools: amount.default(0),
  river: z.boolean().default(false),
  wrap: z.boolean().default(false),
  portals: z.boolean().default(false),
});
export type Layout = z.infer<typeof layoutSchema>;

const weekdaySchema = z.strictObject({
  level: mapSettingsSchema.shape.level,
  guardians: monsters,
  guards: monsters,
  crystals: amount,
  riddles: amount,
  locks: amount,
  chests: amount,
  traps: amount,
  movers: z.array(z.enum(MOVER_WORDS)),
  campReach: z.int().positive(),
  par: range(1),
});
type Weekday = z.infer<typeof weekdaySchema>;

const bookSchema = z.strictObject({
  layouts: z.record(z.string(), layoutSchema).refine((all) => Object.keys(all).length > 0, 'Give at least one layout'),
  week: z.array(weekdaySchema).length(7),
  shortCuts: z.strictObject({ saving: amount, count: range(0) }),
});
type Book = z.infer<typeof bookSchema>;

/** All that the date decides before any die is thrown. */
export interface Recipe extends Weekday, Pick<Book, 'shortCuts'> {
  theme: Theme;
  family: string;
  layout: Layout;
}

let book: Book | undefined;

function dayNumber(day: string): number {
  const time = Date.parse(`${day}T00:00:00Z`);
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== day) {
    throw new RangeError(`"${day}" is not a day. Write it as YYYY-MM-DD.`);
  }
  return time / MS_PER_DAY;
}

const inTurn = <T>(items: readonly T[], turn: number): T => items.at(turn % items.length) as T;

/** Themes, layouts and weekdays turn on cycles of different lengths, so no day is like the one before. */
export function recipeFor(day: string): Recipe {
  book ??= readYaml('daily.yaml', bookSchema);
  const number = dayNumber(day);
  const [family, layout] = inTurn(Object.entries(book.layouts), number);
  const sinceMonday = number - dayNumber('1970-01-05');
  return {
    ...inTurn(book.week, sinceMonday),
    shortCuts: book.shortCuts,
    theme: inTurn(THEMES, number),
    family,
    layout,
  };
}
