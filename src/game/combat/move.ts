/** What a fighter can choose in a round. */
export const MOVES = ['attack', 'guard', 'feint', 'power'] as const;
export type Move = (typeof MOVES)[number];

export const MAX_CHARGES = 2;
