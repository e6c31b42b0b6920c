export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 32;

/** How many tiers a knockout of so many entrants has, the final included. */
export function tiersFor(entrants: number): number {
  return Math.ceil(Math.log2(entrants));
}

/**
 * The seeds, counted from 0, in the order of the first tier's seats. The best two can meet only in the final, the best
 * four only in the semi-finals, and so on. The empty seats, which are null, face the best.
 */
export function seatingFor(entrants: number): (number | null)[] {
  let order = [0];
  while (order.length < entrants) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order.map((seed) => (seed < entrants ? seed : null));
}
