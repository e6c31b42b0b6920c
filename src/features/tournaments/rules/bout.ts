import { z } from 'zod';
import { duelSchema, type OpenDuel, pairOf } from '../../duels/index.ts';

export const boutSchema = z.object({
  /** Who sits on each side. Null is an empty seat. */
  seeds: pairOf(z.int().nonnegative().nullable()),
  /** Fought only if both seats are taken. Its heroes have no names, which the entrants alone hold. */
  duel: duelSchema.optional(),
  /** The bracket's beat when this bout's turn began, or when it ended. */
  beat: z.int(),
  turnBegan: z.int(),
  turnEnds: z.int(),
});
export type Bout = z.infer<typeof boutSchema>;

/** A bout as anyone may see it. */
export interface OpenBout extends Omit<Bout, 'duel'> {
  duel?: OpenDuel;
}

type Outcome = Pick<Bout, 'seeds'> & { duel?: Pick<OpenDuel, 'result'> };

/** Whether it is still being fought. */
export function isLive({ duel }: Outcome): boolean {
  return duel !== undefined && !duel.result;
}

/**
 * The seed that goes through, or null if there is none yet. Whoever has no opponent has a bye, a draw goes to the
 * better seed, and two who forfeit together are both out.
 */
export function victorOf({ seeds, duel }: Outcome): number | null {
  const seated = seeds.filter((seed) => seed !== null);
  if (!duel) return seated[0] ?? null;
  if (!duel.result) return null;
  const { winner, by } = duel.result;
  if (winner !== undefined) return seeds[winner];
  return by === 'forfeit' ? null : Math.min(...seated);
}
