import { DAY_MS } from '../engine/durations.ts';

const WEEK_DAYS = 7;

/** The UTC day of a time, as YYYY-MM-DD. Days in this form sort as text. */
export function dayOf(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}

/** The time at which a day begins. */
export function startOf(day: string): number {
  return Date.parse(`${day}T00:00:00Z`);
}

/** The day that comes `days` later, or earlier if that is negative. */
export function daysAfter(day: string, days: number): string {
  return dayOf(startOf(day) + days * DAY_MS);
}

/** The Monday on which a day's week began. */
export function weekOf(day: string): string {
  return daysAfter(day, -((new Date(startOf(day)).getUTCDay() + WEEK_DAYS - 1) % WEEK_DAYS));
}

/** When all that belongs to a day is dropped. A week goes as a whole, once it is no longer last week. */
export function expiryOf(day: string): number {
  return startOf(daysAfter(weekOf(day), 2 * WEEK_DAYS));
}
