import { z } from 'zod';
import {
  type DocumentKind,
  isMemberKey,
  memberIdIn,
  personKey,
  splitKey,
  UnreadableSave,
} from '../../core/documents.ts';
import { personalOf } from '../../core/feature.ts';
import { MARKS, marksOn } from '../../core/marks.ts';
import type { Services, Session } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import { NO_SERVER } from '../../platform/store/store.ts';

/** They are the game's and not the member's, and would give away what comes next. A ranked run's seed is its map's hash. */
const SECRETS = new Set(['seed', 'hash', 'intent', 'movers', 'ink']);

async function partsOf({ services, memberId }: Session): Promise<object[]> {
  const { store } = services;
  const parts = [];
  for (const { key, guildId } of await store.tagged(personKey(memberId))) {
    const stored = await store.read(key);
    if (!stored) continue;
    const { kind, partOf } = personalOf(services, splitKey(key).kind);
    const parsed = kind.schema.safeParse(stored.body);
    // In a damaged document that members share, there is no telling which part is whose.
    const data = partOf ? (parsed.success ? partOf(parsed.data, memberId, services) : 'unreadable') : stored.body;
    parts.push({ kind: kind.name, server: guildId || undefined, data });
  }
  return parts;
}

/** All that is stored about the member, in every server, as JSON. */
export async function exportMember(session: Session): Promise<Buffer> {
  const { services, memberId } = session;
  const { balances, entries, rankings, receipts } = await services.store.holdings(personKey(memberId), memberId);
  const all = {
    member: memberId,
    exportedAt: new Date(services.now()).toISOString(),
    documents: await partsOf(session),
    gold: balances,
    ledger: entries,
    rankings,
    receipts,
    erasureMark: await marksOn(new Transaction(session), memberId),
  };
  return Buffer.from(JSON.stringify(all, (key, value: unknown) => (SECRETS.has(key) ? undefined : value), 2));
}

/** How long the press has to finish an erasure, before its deadline does. */
const GRACE_MS = 5000;
const MAX_SWEEPS = 10;

/** By member: an erasure that has been confirmed and is not finished. It takes many commits, and a crash may part them. */
export const ERASURE: DocumentKind<object> = { name: 'erasure', isGlobal: true, schema: z.object({}), tags: () => [] };

async function forgetIn(tx: Transaction, key: string, memberId: string): Promise<void> {
  const { kind: name, id } = splitKey(key);
  const { kind, forget } = personalOf(tx.services, name);
  if (!forget) return tx.delete(kind, id);
  await forget(tx, id, memberId).catch((error: unknown) => {
    // The member cannot be taken out of a damaged document, so all of it has to go.
    if (!(error instanceof UnreadableSave && error.key === key)) throw error;
    tx.delete(kind, id);
  });
}

/** One commit for each server, so that none has half a hero. It looks again, as games go on meanwhile. */
async function forgetDocuments(services: Services, memberId: string): Promise<void> {
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    const documents = await services.store.tagged(personKey(memberId));
    if (documents.length === 0) return;
    for (const guildId of new Set(documents.map((document) => document.guildId))) {
      await transact({ services, guildId }, async (tx) => {
        for (const { beforeErasure } of services.features) await beforeErasure?.(tx, memberId);
        for (const { key } of documents.filter((each) => each.guildId === guildId)) await forgetIn(tx, key, memberId);
      });
    }
  }
  throw new Error(`A member is still named after ${MAX_SWEEPS} sweeps`);
}

/** Carries out an erasure, unless it is finished already. */
export async function finishErasure(tx: Transaction, memberId: string): Promise<void> {
  if (!(await tx.read(ERASURE, memberId))) return;
  await forgetDocuments(tx.services, memberId);
  await tx.services.store.forget(personKey(memberId), memberId);
  tx.delete(ERASURE, memberId);
  tx.cancel('deadlines', ERASURE, memberId);
}

/** Removes the member from every server, for good. Only their marks stay, for a while. */
export async function eraseMember({ services, memberId, receipt }: Session): Promise<void> {
  const scope = { services, guildId: NO_SERVER };
  // The receipt names nobody, so it outlasts the erasure, and a repeated delivery cannot erase a new hero.
  await transact({ ...scope, receipt }, async (tx) => {
    tx.write(ERASURE, memberId, {});
    tx.schedule('deadlines', ERASURE, memberId, tx.now + GRACE_MS, tx.now);
  });
  await transact(scope, (tx) => finishErasure(tx, memberId));
}

async function everyMemberOf({ store }: Services): Promise<Set<string>> {
  const members = new Set<string>();
  for (const { key } of await store.tagged('member/')) {
    for (const tag of (await store.tagsOf(key)).filter(isMemberKey)) members.add(memberIdIn(tag));
  }
  return members;
}

/** Erases from a backup whoever has been erased from the live game since, which their newer mark there shows. */
export async function repeatErasures(backup: Services, live: Services): Promise<void> {
  if ((await live.store.count(`${MARKS.name}/`)) === 0) return;
  for (const memberId of await everyMemberOf(backup)) {
    const markedUntil = async (services: Services): Promise<number> =>
      (await marksOn(new Transaction({ services, guildId: NO_SERVER }), memberId))?.until ?? 0;
    if ((await markedUntil(live)) > (await markedUntil(backup))) {
      await eraseMember({ services: backup, guildId: NO_SERVER, memberId });
    }
  }
}
