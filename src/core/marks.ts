import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../engine/durations.ts';
import { careerSchema } from '../features/adventure/rules/career.ts';
import type { DocumentKind } from './documents.ts';
import { keyedValue } from './secret.ts';
import type { Transaction } from './transaction.ts';

export const MARK_KEPT_DAYS = 30;

const serverMarkSchema = z.object({
  /** The cells that have paid gold. It is there only if they have had this server's first purse. */
  paid: careerSchema.shape.paid.optional(),
  /** How many raids paid them on that day. */
  spoils: z.object({ day: z.int(), wins: z.int() }).optional(),
  /** Recent rated games, by `pairCode`. */
  met: z.record(z.string(), z.object({ games: z.int(), at: z.int() })).default({}),
});
type ServerMark = z.infer<typeof serverMarkSchema>;

const markSchema = z.object({
  until: z.int(),
  /** The last day on which they began a counted daily. */
  daily: z.string().optional(),
  /** By `serverCode`. */
  servers: z.record(z.string(), serverMarkSchema),
});
type Mark = z.infer<typeof markSchema>;

/**
 * What an erased person has already been given, so that coming back gives none of it twice. It holds no id and no name:
 * its own id, and the keys in it, are one-way codes made with the game's secret.
 */
export const MARK: DocumentKind<Mark> = { name: 'erasure-mark', isGlobal: true, schema: markSchema, tags: () => [] };

function markId({ services }: Transaction, memberId: string): Promise<string> {
  return keyedValue(services, 'erased person', memberId);
}

function serverCode({ services, guildId }: Transaction, memberId: string): Promise<string> {
  return keyedValue(services, 'erased member', `${guildId}/${memberId}`);
}

export function pairCode({ services, guildId }: Transaction, memberId: string, opponentId: string): Promise<string> {
  return keyedValue(services, 'erased pairing', `${guildId}/${memberId}/${opponentId}`);
}

export async function readMark(tx: Transaction, memberId: string): Promise<Mark | undefined> {
  const mark = await tx.peek(MARK, await markId(tx, memberId));
  return mark && tx.now < mark.until ? mark : undefined;
}

export async function readServerMark(tx: Transaction, memberId: string): Promise<ServerMark | undefined> {
  return (await readMark(tx, memberId))?.servers[await serverCode(tx, memberId)];
}

async function writeMark(tx: Transaction, memberId: string, change: Partial<Mark>): Promise<void> {
  const id = await markId(tx, memberId);
  const until = tx.now + MARK_KEPT_DAYS * DAY_MS;
  tx.write(MARK, id, { servers: {}, ...(await readMark(tx, memberId)), ...change, until });
  tx.schedule('deadlines', MARK, id, until, until);
}

export function markDaily(tx: Transaction, memberId: string, day: string): Promise<void> {
  return writeMark(tx, memberId, { daily: day });
}

/** Adds to what an earlier erasure left for this server. */
export async function markServer(tx: Transaction, memberId: string, { paid, spoils, met }: ServerMark): Promise<void> {
  const code = await serverCode(tx, memberId);
  const servers = (await readMark(tx, memberId))?.servers;
  const before = servers?.[code];
  const after = { paid: paid ?? before?.paid, spoils: spoils ?? before?.spoils, met: { ...before?.met, ...met } };
  await writeMark(tx, memberId, { servers: { ...servers, [code]: after } });
}

/** The recent rated games between two members that one of them has erased. */
export async function erasedMeetings(
  tx: Transaction,
  [one, other]: readonly [string, string],
): Promise<ServerMark['met'][string] | undefined> {
  const markedBy = async (memberId: string, opponentId: string) =>
    (await readServerMark(tx, memberId))?.met[await pairCode(tx, memberId, opponentId)];
  const memoryMs = tx.services.content.rules.tuning.duel.pairMemoryHours * HOUR_MS;
  return [await markedBy(one, other), await markedBy(other, one)]
    .flatMap((met) => (met && tx.now - met.at < memoryMs ? [met] : []))
    .sort((a, b) => b.games - a.games)[0];
}

export async function dropMark(tx: Transaction, id: string): Promise<void> {
  if (((await tx.peek(MARK, id))?.until ?? 0) <= tx.now) tx.delete(MARK, id);
}
