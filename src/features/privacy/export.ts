import { personKey, splitKey } from '../../core/documents.ts';
import type { Session } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import { personalOf } from '../../core/feature.ts';
import { marksOn } from '../../core/marks.ts';

/** They are the game's and not the member's, and would give away what comes next. A ranked run's seed is its map's hash. */
const SECRETS = new Set(['seed', 'hash', 'intent', 'movers']);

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
