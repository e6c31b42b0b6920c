import { z } from 'zod';

/** What a fighter can choose in a round. */
export const MOVES = ['attack', 'guard', 'feint', 'power'] as const;
export type Move = (typeof MOVES)[number];

export const STARTING_CHARGES = 1;
export const MAX_CHARGES = 2;

/** Power needs a charge; the others are always open. */
export function movesWith(charges: number): Move[] {
  return MOVES.filter((move) => move !== 'power' || charges > 0);
}

/** Power spends a charge, and Guard earns one. */
export function chargesAfter(move: Move, charges: number): number {
  if (move === 'power') return charges - 1;
  return move === 'guard' ? Math.min(MAX_CHARGES, charges + 1) : charges;
}

export const blowSchema = z.object({ move: z.enum(MOVES), dealt: z.int(), healed: z.int() });

/** What one side did in a round. */
export type Blow = z.infer<typeof blowSchema>;
