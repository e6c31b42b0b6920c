import rate from 'glicko2-lite';
import { z } from 'zod';

const WEEK = 7 * 24 * 60 * 60 * 1000;
/** Glicko-2's factor between its own scale and the one that players see. */
const SCALE = 173.7178;
const NEWCOMER_DEVIATION = 350;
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

/** A rating grows less certain with each idle week. */
function deviationAt({ deviation, volatility, playedAt }: Rating, now: number): number {
  const idleWeeks = Math.max(0, Math.floor((now - (playedAt ?? now)) / WEEK));
  return Math.min(NEWCOMER_DEVIATION, Math.sqrt(deviation ** 2 + idleWeeks * (volatility * SCALE) ** 2));
}

/** Each recent game between the same two halves what the next counts for, so a second account farms little. */
export function pairingWeight(recentGames: number): number {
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
