import { z } from 'zod';
import type { Move } from '../../game/combat/move.ts';
import { record } from '../../game/duel/ghost.ts';
import { habitsSchema, learn, type Situation } from '../../game/duel/habits.ts';
import { ratingSchema, UNRATED } from '../../game/duel/rating.ts';
import { HOUR_MS } from '../../game/durations.ts';
import { type DocumentKind, memberKey } from '../documents.ts';
import type { Transaction } from '../transaction.ts';
import { MATCH } from './matches.ts';

const duellistSchema = z.object({
  memberId: z.string(),
  rating: ratingSchema,
  /** What the sparring partner answers, and what their ghost imitates. */
  habits: habitsSchema,
  tendencies: habitsSchema.default({}),
  /** The match that they are fighting, and the challenge of theirs that is open. */
  duel: z.string().optional(),
  challenge: z.string().optional(),
  /** When each opponent was last notified of a challenge that they did not take up. */
  pinged: z.record(z.string(), z.int()),
  /** Recent rated games against each opponent, and when the first of them ended. */
  met: z.record(z.string(), z.object({ games: z.int(), at: z.int() })),
});

/** A member's standing in duels. It is kept apart from the hero, so that replacing the hero sheds none of it. */
export type Duellist = z.infer<typeof duellistSchema>;

export const DUELLIST: DocumentKind<Duellist> = {
  name: 'duellist',
  schema: duellistSchema,
  tags: ({ memberId, pinged, met }, guildId) =>
    [memberId, ...Object.keys({ ...pinged, ...met })].map((id) => memberKey(guildId, id)),
};

/** Leaves out pings and games that are too old to matter. */
export async function readDuellist(tx: Transaction, memberId: string): Promise<Duellist> {
  const { pingQuietSeconds, pairMemoryHours } = tx.services.content.rules.tuning.duel;
  const saved = await tx.read(DUELLIST, memberId);
  if (!saved) return { memberId, rating: UNRATED, habits: {}, tendencies: {}, pinged: {}, met: {} };
  const pinged = Object.entries(saved.pinged).filter(([, at]) => tx.now - at < pingQuietSeconds * 1000);
  const met = Object.entries(saved.met).filter(([, { at }]) => tx.now - at < pairMemoryHours * HOUR_MS);
  return { ...saved, pinged: Object.fromEntries(pinged), met: Object.fromEntries(met) };
}

/** The id of the match that the member is fighting. One that is damaged or gone does not hold them. */
export async function duelOf(tx: Transaction, memberId: string): Promise<string | undefined> {
  const { duel } = await readDuellist(tx, memberId);
  return duel && (await tx.peek(MATCH, duel))?.id;
}

export async function updateDuellist(
  tx: Transaction,
  memberId: string,
  change: (duellist: Duellist) => Partial<Duellist>,
): Promise<void> {
  const duellist = await readDuellist(tx, memberId);
  tx.write(DUELLIST, memberId, { ...duellist, ...change(duellist) });
}

/** Notes a move that the member chose in a duel, a bout or a tournament. */
export function noteMove(tx: Transaction, memberId: string, situation: Situation, move: Move): Promise<void> {
  return updateDuellist(tx, memberId, ({ habits, tendencies }) => ({
    habits: learn(habits, situation, move),
    tendencies: record(tendencies, situation, move),
  }));
}

export function ratingBoard(guildId: string): string {
  return `rating/${guildId}`;
}
