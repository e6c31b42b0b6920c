import { SEATS, type Seat } from '../../duels/index.ts';
import { type Bout, isLive, type OpenBout, victorOf } from './bout.ts';

interface Tiers<B extends Bout | OpenBout = Bout | OpenBout> {
  tiers: B[][];
}

/** An entrant's seat in one bout. */
interface BracketPlace<B> {
  tier: number;
  bout: B;
  seat: Seat;
}

/** The bouts that are being fought, which are all in the latest tier. */
export function liveBouts<B extends Bout | OpenBout>({ tiers }: Tiers<B>): B[] {
  return (tiers.at(-1) ?? []).filter(isLive);
}

/** Null until the final is decided, and after it if nobody won. */
export function championOf({ tiers }: Tiers): number | null {
  const [final, another] = tiers.at(-1) ?? [];
  return final && !another ? victorOf(final) : null;
}

/** The latest bout in which an entrant was seated. */
export function placeOf<B extends Bout | OpenBout>({ tiers }: Tiers<B>, seed: number): BracketPlace<B> | undefined {
  const hasSeed = ({ seeds }: B): boolean => seeds.includes(seed);
  const tier = tiers.findLastIndex((bouts) => bouts.some(hasSeed));
  const bout = tiers[tier]?.find(hasSeed);
  return bout && { tier, bout, seat: bout.seeds[0] === seed ? 0 : 1 };
}

/** How an entrant stands: `through` is to the next tier, which has not begun. */
export function fateOf(
  bracket: Tiers & { entrants: { hasLeft: boolean }[] },
  seed: number,
): 'fighting' | 'through' | 'champion' | 'out' {
  if (championOf(bracket) === seed) return 'champion';
  const bout = placeOf(bracket, seed)?.bout;
  if (!bout || bracket.entrants[seed]?.hasLeft) return 'out';
  if (isLive(bout)) return 'fighting';
  return victorOf(bout) === seed ? 'through' : 'out';
}

/** Those who had won a seat in this bout, and withdrew before it began. */
export function withdrawnFrom({ tiers }: Tiers, bout: Bout | OpenBout): number[] {
  const tier = tiers.findIndex((bouts) => bouts.includes(bout));
  const index = tiers[tier]?.indexOf(bout) ?? 0;
  return SEATS.flatMap((seat) => {
    const before = tiers[tier - 1]?.[2 * index + seat];
    return (before && bout.seeds[seat] === null ? victorOf(before) : null) ?? [];
  });
}
