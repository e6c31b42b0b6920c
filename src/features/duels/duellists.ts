import { z } from 'zod';
import { type DocumentKind, memberKey } from '../../core/documents.ts';
import { leaveMark, type MarkKind, readMark } from '../../core/marks.ts';
import { keyedValue } from '../../core/secret.ts';
import type { Transaction } from '../../core/transaction.ts';
import type { Move } from '../../engine/combat/move.ts';
import { HOUR_MS } from '../../engine/durations.ts';
import { type Duel, type Pair, revealed, SEATS } from './rules/duel.ts';
import { record } from './rules/ghost.ts';
import { habitsSchema, learn, type Situation } from './rules/habits.ts';
import { type Rating, ratingSchema, UNRATED } from './rules/rating.ts';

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

/** The board holds a copy of each rating's value, which outlasts damage to its duellist. */
async function ratingOnBoard({ services, guildId }: Transaction, memberId: string): Promise<Rating> {
  const rank = await services.store.rankOf(ratingBoard(guildId), memberId);
  return { ...UNRATED, value: rank?.score ?? UNRATED.value };
}

/** Leaves out pings and games that are too old to matter. A damaged one begins again, and its next change sets it aside. */
export async function readDuellist(tx: Transaction, memberId: string): Promise<Duellist> {
  const { pingQuietSeconds, pairMemoryHours } = tx.services.content.rules.tuning.duel;
  const saved = await tx.peek(DUELLIST, memberId);
  if (!saved) {
    return { memberId, rating: await ratingOnBoard(tx, memberId), habits: {}, tendencies: {}, pinged: {}, met: {} };
  }
  const pinged = Object.entries(saved.pinged).filter(([, at]) => tx.now - at < pingQuietSeconds * 1000);
  const met = Object.entries(saved.met).filter(([, { at }]) => tx.now - at < pairMemoryHours * HOUR_MS);
  return { ...saved, pinged: Object.fromEntries(pinged), met: Object.fromEntries(met) };
}

export async function updateDuellist(
  tx: Transaction,
  memberId: string,
  change: (duellist: Duellist) => Partial<Duellist>,
): Promise<void> {
  const duellist = await readDuellist(tx, memberId);
  tx.write(DUELLIST, memberId, { ...duellist, ...change(duellist) });
}

/** Adds a move to the member's habits and ghost. Anyone can spar with that ghost, so the move must be no secret. */
export function noteMove(tx: Transaction, memberId: string, situation: Situation, move: Move): Promise<void> {
  return updateDuellist(tx, memberId, ({ habits, tendencies }) => ({
    habits: learn(habits, situation, move),
    tendencies: record(tendencies, situation, move),
  }));
}

/** Notes the moves of the round that was played between `before` and `after`, if there was one. */
export async function noteRound(
  tx: Transaction,
  members: Pair<string | undefined>,
  before: Duel,
  after: Duel,
): Promise<void> {
  const moves = revealed(before, after);
  for (const seat of SEATS) {
    const [memberId, move] = [members[seat], moves[seat]];
    if (memberId && move) await noteMove(tx, memberId, before.sides[seat], move);
  }
}

/** Lets members go who were held by this match, whether as its duellists or as its challenger. */
export async function freeDuellists(tx: Transaction, members: string[], matchId: string): Promise<void> {
  const unlessThis = (held: string | undefined): string | undefined => (held === matchId ? undefined : held);
  for (const memberId of members) {
    const duellist = await tx.peek(DUELLIST, memberId);
    if (!duellist || (duellist.duel !== matchId && duellist.challenge !== matchId)) continue;
    tx.write(DUELLIST, memberId, {
      ...duellist,
      duel: unlessThis(duellist.duel),
      challenge: unlessThis(duellist.challenge),
    });
  }
}

export function ratingBoard(guildId: string): string {
  return `rating/${guildId}`;
}

/** An erased member's recent rated games, by `pairCode`. */
const MET_MARK: MarkKind<Duellist['met']> = { name: 'met', schema: duellistSchema.shape.met };

function pairCode({ services, guildId }: Transaction, memberId: string, opponentId: string): Promise<string> {
  return keyedValue(services, 'erased pairing', `${guildId}/${memberId}/${opponentId}`);
}

export async function markMeetings(tx: Transaction, memberId: string): Promise<void> {
  const meetings = Object.entries((await readDuellist(tx, memberId)).met);
  if (meetings.length === 0) return;
  const marked = { ...(await readMark(tx, MET_MARK, memberId)) };
  for (const [opponentId, met] of meetings) marked[await pairCode(tx, memberId, opponentId)] = met;
  await leaveMark(tx, MET_MARK, memberId, marked);
}

/** The recent rated games between two members, of whom one has been erased since. */
export async function erasedMeetings(
  tx: Transaction,
  [one, other]: Pair<string>,
): Promise<Duellist['met'][string] | undefined> {
  const markedBy = async (memberId: string, opponentId: string) =>
    (await readMark(tx, MET_MARK, memberId))?.[await pairCode(tx, memberId, opponentId)];
  const memoryMs = tx.services.content.rules.tuning.duel.pairMemoryHours * HOUR_MS;
  return [await markedBy(one, other), await markedBy(other, one)]
    .flatMap((met) => (met && tx.now - met.at < memoryMs ? [met] : []))
    .sort((a, b) => b.games - a.games)[0];
}
