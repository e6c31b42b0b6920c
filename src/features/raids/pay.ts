import { z } from 'zod';
import { type DocumentKind, memberKey } from '../../core/documents.ts';
import { leaveMark, type MarkKind, readMark } from '../../core/marks.ts';
import type { Transaction } from '../../core/transaction.ts';
import { DAY_MS } from '../../engine/durations.ts';
import { MINT } from '../../platform/store/store.ts';
import type { Raid, Raider } from './rules/state.ts';

const spoilsSchema = z.object({ memberId: z.string(), day: z.int(), wins: z.int() });

/** By member: how many raids have paid them today. It is deleted when the day ends. */
export const SPOILS: DocumentKind<z.infer<typeof spoilsSchema>> = {
  name: 'spoils',
  schema: spoilsSchema,
  tags: ({ memberId }, guildId) => [memberKey(guildId, memberId)],
};

const SPOILS_MARK: MarkKind<{ day: number; wins: number }> = {
  name: 'spoils',
  schema: spoilsSchema.omit({ memberId: true }),
};

export async function markSpoils(tx: Transaction, memberId: string): Promise<void> {
  const spoils = await tx.peek(SPOILS, memberId);
  if (spoils) await leaveMark(tx, SPOILS_MARK, memberId, { day: spoils.day, wins: spoils.wins });
}

function today({ now }: Transaction): number {
  return Math.floor(now / DAY_MS);
}

/** The account is the member's and not the hero's, so a stand-in's gold waits there for their first purse. */
async function pay(tx: Transaction, raider: Raider): Promise<Raider> {
  const { memberId } = raider;
  const day = today(tx);
  const spoils = (await tx.peek(SPOILS, memberId)) ?? (await readMark(tx, SPOILS_MARK, memberId));
  const wins = spoils?.day === day ? spoils.wins : 0;
  const paid = tx.services.content.raids.pay[wins] ?? 0;
  if (paid > 0) {
    tx.transfer({ from: MINT, to: memberKey(tx.guildId, memberId), amount: paid, reason: 'raid' });
    tx.write(SPOILS, memberId, { memberId, day, wins: wins + 1 });
    tx.schedule('deadlines', SPOILS, memberId, (day + 1) * DAY_MS, day);
  }
  return { ...raider, paid };
}

/** Pays everyone who fought enough rounds, standing or not. */
export async function payParty(tx: Transaction, raid: Raid): Promise<Raid> {
  const enough = Math.min(tx.services.content.raids.roundsForPay, raid.round);
  const raiders = raid.raiders.map((raider) => (raider.fought >= enough ? pay(tx, raider) : raider));
  return { ...raid, raiders: await Promise.all(raiders) };
}

export async function spoilsDeadline(tx: Transaction, memberId: string): Promise<void> {
  const spoils = await tx.peek(SPOILS, memberId);
  if (spoils && spoils.day < today(tx)) tx.delete(SPOILS, memberId);
}
