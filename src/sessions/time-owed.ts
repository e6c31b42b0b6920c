/**
 * The part of a wait that came before the bot was last connected. It may have been down for any of that, so all of
 * it is given again. Only that part is, or a long turn could be renewed for ever by Discord's routine reconnections.
 */
export function timeOwed(began: number, ends: number, onlineSince: number): number {
  return Math.min(ends, onlineSince) - began;
}
