import { z } from 'zod';
import { DAY_MS } from '../engine/durations.ts';
import type { DocumentKind } from './documents.ts';
import { keyedValue } from './secret.ts';
import type { Transaction } from './transaction.ts';

export const MARK_KEPT_DAYS = 30;

/** One thing that an erased member has already been given, so that coming back does not give it twice. */
export interface MarkKind<T> {
  name: string;
  /** It may hold no id and no name. */
  schema: z.ZodType<T>;
  /** The same in every server. */
  isGlobal?: boolean;
}

const marksSchema = z.object({ until: z.int(), marks: z.record(z.string(), z.unknown()) });
type Marks = z.infer<typeof marksSchema>;

/** An erased person's marks. Its id, and the servers in it, are one-way codes made with the game's secret. */
export const MARKS: DocumentKind<Marks> = { name: 'erasure-mark', isGlobal: true, schema: marksSchema, tags: () => [] };

function personCode({ services }: Transaction, memberId: string): Promise<string> {
  return keyedValue(services, 'erased person', memberId);
}

async function slotOf<T>({ services, guildId }: Transaction, kind: MarkKind<T>, memberId: string): Promise<string> {
  if (kind.isGlobal) return kind.name;
  return `${kind.name}/${await keyedValue(services, 'erased member', `${guildId}/${memberId}`)}`;
}

export async function marksOn(tx: Transaction, memberId: string): Promise<Marks | undefined> {
  const stored = await tx.peek(MARKS, await personCode(tx, memberId));
  return stored && !tx.hasExpired(stored.until) ? stored : undefined;
}

export async function readMark<T>(tx: Transaction, kind: MarkKind<T>, memberId: string): Promise<T | undefined> {
  const stored = await marksOn(tx, memberId);
  return stored && kind.schema.safeParse(stored.marks[await slotOf(tx, kind, memberId)]).data;
}

export async function leaveMark<T>(tx: Transaction, kind: MarkKind<T>, memberId: string, mark: T): Promise<void> {
  const id = await personCode(tx, memberId);
  const until = tx.now + MARK_KEPT_DAYS * DAY_MS;
  const marks = { ...(await marksOn(tx, memberId))?.marks, [await slotOf(tx, kind, memberId)]: mark };
  tx.write(MARKS, id, { until, marks });
  tx.schedule('deadlines', MARKS, id, until, until);
}

export async function dropMarks(tx: Transaction, id: string): Promise<void> {
  if (((await tx.peek(MARKS, id))?.until ?? 0) <= tx.now) tx.delete(MARKS, id);
}
