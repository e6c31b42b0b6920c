import { memberKey } from '../../core/documents.ts';
import type { Transaction } from '../../core/transaction.ts';
import { erasedMeetings, freeDuellists, ratingBoard, readDuellist, updateDuellist } from './duellists.ts';
import { type Duel, forBoth, opposite, SEATS, type Seat } from './rules/duel.ts';
import type { Match, Stage } from './rules/match.ts';
import { rateDuel } from './rules/rating.ts';

type Ended = Extract<Stage, { kind: 'ended' }>;

function escrowOf(tx: Transaction, { id }: Pick<Match, 'id'>): string {
  return `escrow/${tx.guildId}/${id}`;
}

export function holdStakes(tx: Transaction, match: Match): void {
  for (const id of match.members) {
    tx.transfer({ from: memberKey(tx.guildId, id), to: escrowOf(tx, match), amount: match.stake, reason: 'stake' });
  }
}

export function payStakes(tx: Transaction, match: Match, winner: Seat | undefined): void {
  for (const seat of SEATS) {
    const to = memberKey(tx.guildId, match.members[winner ?? seat]);
    const reason = winner === undefined ? 'stake returned' : 'stake won';
    tx.transfer({ from: escrowOf(tx, match), to, amount: match.stake, reason });
  }
}

/** For a match that is too damaged to say what its stake was. Both put in the same. */
export async function returnEscrow(tx: Transaction, id: string, accounts: string[]): Promise<void> {
  const from = escrowOf(tx, { id });
  const amount = Math.floor((await tx.balance(from)) / accounts.length);
  for (const to of accounts) tx.transfer({ from, to, amount, reason: 'stake returned' });
}

async function rate(tx: Transaction, { members }: Match, duel: Duel): Promise<Ended['rated']> {
  const before = await Promise.all(forBoth((seat) => readDuellist(tx, members[seat])));
  // Timed from the first game, or two who play every evening would never count in full again.
  const { games, at } = before[0].met[members[1]] ?? (await erasedMeetings(tx, members)) ?? { games: 0, at: tx.now };
  const { after, discount } = rateDuel(duel, [before[0].rating, before[1].rating], games, tx.now);
  for (const seat of SEATS) {
    const meeting = { [members[opposite(seat)]]: { games: games + 1, at } };
    await updateDuellist(tx, members[seat], ({ met }) => ({ rating: after[seat], met: { ...met, ...meeting } }));
    tx.rank(ratingBoard(tx.guildId), members[seat], Math.round(after[seat].value));
  }
  const changes = forBoth((seat) => ({
    before: Math.round(before[seat].rating.value),
    after: Math.round(after[seat].value),
  }));
  return { changes, discount };
}

/** Pays, rates and frees both duellists, in the commit that ends their duel. One that both walked out of is not rated. */
export async function settle(tx: Transaction, match: Match, duel: Duel): Promise<Ended> {
  const winner = duel.result?.winner;
  const isAbandoned = winner === undefined && duel.result?.by === 'forfeit';
  payStakes(tx, match, winner);
  await freeDuellists(tx, match.members, match.id);
  return {
    kind: 'ended',
    duel,
    rated: match.mode === 'rated' && !isAbandoned ? await rate(tx, match, duel) : undefined,
  };
}
