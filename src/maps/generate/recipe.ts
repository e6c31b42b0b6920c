import { DAY_MS } from '../../engine/durations.ts';
import { THEMES, type Theme } from '../../engine/run/blueprint.ts';
import { LAYOUTS, type Layout } from './layouts.ts';
import { type Weekday, weekday } from './week.ts';

/** All that the date decides before any die is thrown. */
export interface Recipe extends Weekday {
  theme: Theme;
  family: string;
  layout: Layout;
}

function dayNumber(day: string): number {
  const time = Date.parse(`${day}T00:00:00Z`);
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== day) {
    throw new RangeError(`"${day}" is not a day. Write it as YYYY-MM-DD.`);
  }
  return time / DAY_MS;
}

const inTurn = <T>(items: readonly T[], turn: number): T => items.at(turn % items.length) as T;

/** Themes, layouts and weekdays turn on cycles of different lengths, so no day is like the one before. */
export function recipeFor(day: string): Recipe {
  const number = dayNumber(day);
  const [family, layout] = inTurn(Object.entries(LAYOUTS), number);
  const sinceMonday = number - dayNumber('1970-01-05');
  return { ...weekday(sinceMonday), theme: inTurn(THEMES, number), family, layout };
}
