import rate from 'glicko2-lite';
import { z } from 'zod';
import { DAY_MS } from '../../../engine/durations.ts';
import { type Duel, forBoth, opposite, type Pair, SEATS } from './duel.ts';

const WEEK = 7 * DAY_MS;
/** Glicko-2's factor between its own scale and the one that players see. */
const SCALE = 173.7178;
const NEWCOMER_DEVIATION = 350;
/** A rating less certain than this is provisional. About five games against different opponents settle it. */
const PROVISIONAL_DEVIATION = 200;
/** How far above a provisional opponent beating them can lift a rating. */
const PROVISIONAL_LEAD = 200;
const count = z.int().nonnegative();

export const ratingSchema = z.object({
  value: z.number(),
  deviation: z.number().positive(),
  volatility: z.number().positive(),
  wins: count,
  draws: count,
  losses: count,
  playedAt: z.int().optional(),
});
export type Rating = z.infer<typeof ratingSchema>;

export const UNRATED: Readonly<Rating> = {
  value: 1500,
  deviation: NEWCOMER_DEVIATION,
  volatility: 0.06,
  wins: 0,
  draws: 0,
  losses: 0,
};

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_DEVIATION;
}

/** A rating grows less certain with each idle week. */
function deviationAt({ deviation, volatility, playedAt }: Rating, now: number): number {
  const idleWeeks = Math.max(0, Math.floor((now - (playedAt ?? now)) / WEEK));
  return Math.min(NEWCOMER_DEVIATION, Math.sqrt(deviation ** 2 + idleWeeks * (volatility * SCALE) ** 2));
}

/** Each recent game between the same two halves what the next counts for, so a second account farms little. */
function pairingWeight(recentGames: number): number {
  return 1 / 2 ** recentGames;
}

/** The Glicko-2 rating after one game, moved only `weight` of the way. `score` is 1 for a win and 0.5 for a draw. */
export function ratingAfter(mine: Rating, theirs: Rating, score: 0 | 0.5 | 1, weight: number, now: number): Rating {
  const deviation = deviationAt(mine, now);
  const full = rate(mine.value, deviation, mine.volatility, [[theirs.value, deviationAt(theirs, now), score]]);
  const partly = (before: number, after: number): number => before + (after - before) * weight;
  return {
    value: partly(mine.value, full.rating),
    deviation: partly(deviation, full.rd),
    volatility: partly(mine.volatility, full.vol),
    wins: mine.wins + Number(score === 1),
    draws: mine.draws + Number(score === 0.5),
    losses: mine.losses + Number(score === 0),
    playedAt: now,
  };
}

/** Why a duel moved a rating less than Glicko-2 alone would. */
export const DISCOUNTS = ['walkover', 'provisional', 'repeated'] as const;
type Discount = (typeof DISCOUNTS)[number];

/** Whether the loser left without fighting a round: by yielding in the first, or by missing the first two. */
function isWalkover({ round, result }: Duel): boolean {
  return (result?.by === 'yield' && round === 1) || (result?.by === 'forfeit' && round === 2);
}

/** Both ratings after a duel. The guards against farming only hold back a gain: leaving is never cheaper than losing. */
export function rateDuel(
  duel: Duel,
  before: Pair<Rating>,
  recentGames: number,
  now: number,
): { after: Pair<Rating>; discount?: Discount } {
  const winner = duel.result?.winner;
  const earned = forBoth((seat) => {
    const score = winner === undefined ? 0.5 : winner === seat ? 1 : 0;
    const weight = winner === seat && isWalkover(duel) ? 0 : pairingWeight(recentGames);
    return ratingAfter(before[seat], before[opposite(seat)], score, weight, now);
  });
  const after = forBoth((seat): Rating => {
    const other = before[opposite(seat)];
    if (!isProvisional(other)) return earned[seat];
    // Their own gains are left out, or each fresh account in a chain would stand on the one before.
    const ceiling = Math.max(before[seat].value, Math.min(other.value, UNRATED.value) + PROVISIONAL_LEAD);
    return { ...earned[seat], value: Math.min(earned[seat].value, ceiling) };
  });
  if (isWalkover(duel)) return { after, discount: 'walkover' };
  if (SEATS.some((seat) => after[seat].value < earned[seat].value)) return { after, discount: 'provisional' };
  return { after, discount: recentGames > 0 ? 'repeated' : undefined };
}
