import { MINT, type Store } from '../store.ts';
import { type Driver, inBatches, rowsOf, type Script, type SqlDialect } from './driver.ts';

const ENTRIES_AT_ONCE = 200;
const CARRIED = 'carried forward';

// The indexes leave the mint out, and are used only by a query that does too.
export const FROM_OTHER = `source <> '${MINT}'`;
export const TO_OTHER = `target <> '${MINT}'`;
const OF_ACCOUNT = `((source = $1 AND ${FROM_OTHER}) OR (target = $1 AND ${TO_OTHER}))`;

export interface LedgerRow {
  id: number;
  guild: string;
  at: number;
  source: string;
  target: string;
  amount: number;
}

/** Merges an account into the mint, balance and entries both, so that the ledger still adds up to the balances. */
export function* closeAccount({ creditMint }: SqlDialect, account: string): Script {
  const sql = 'DELETE FROM accounts WHERE account = $1 RETURNING balance';
  for (const { balance } of yield* rowsOf<{ balance: number }>(sql, account)) yield [creditMint, balance];
  yield [`DELETE FROM ledger WHERE ${OF_ACCOUNT} AND (source = target OR '${MINT}' IN (source, target))`, account];
  yield [`UPDATE ledger SET source = '${MINT}' WHERE source = $1 AND ${FROM_OTHER}`, account];
  yield [`UPDATE ledger SET target = '${MINT}' WHERE target = $1 AND ${TO_OTHER}`, account];
}

/** Replaces these entries of an account, and what it carried forward before, with one between it and the mint. */
function* carryForward(account: string, entries: LedgerRow[]): Script {
  const sql = `DELETE FROM ledger WHERE ${OF_ACCOUNT} AND reason = '${CARRIED}' RETURNING *`;
  const all = [...(yield* rowsOf<LedgerRow>(sql, account)), ...entries];
  const net = all.reduce((sum, { target, amount }) => sum + (target === account ? amount : -amount), 0);
  if (net === 0) return;
  const { guild, at } = all.reduce((latest, entry) => (entry.at > latest.at ? entry : latest));
  yield [
    `INSERT INTO ledger (guild, at, source, target, amount, reason) VALUES ($1, $2, $3, $4, $5, '${CARRIED}')`,
    guild,
    at,
    ...(net > 0 ? [MINT, account, net] : [account, MINT, -net]),
  ];
}

function* foldOldest(before: number): Script<boolean> {
  const old = yield* rowsOf<LedgerRow>(
    `DELETE FROM ledger WHERE id IN
       (SELECT id FROM ledger WHERE at < $1 AND reason <> '${CARRIED}' ORDER BY at LIMIT ${ENTRIES_AT_ONCE})
     RETURNING *`,
    before,
  );
  const moves = old.filter(({ source, target }) => source !== target);
  for (const account of accountsIn(moves)) {
    const own = moves.filter(({ source, target }) => source === account || target === account);
    yield* carryForward(account, own);
  }
  return old.length === ENTRIES_AT_ONCE;
}

/** The accounts that these entries name, each once, without the mint. */
export function accountsIn(entries: LedgerRow[]): string[] {
  return [...new Set(entries.flatMap(({ source, target }) => [source, target]))].filter((name) => name !== MINT);
}

export function ledger(driver: Driver): Pick<Store, 'balance' | 'pruneLedger'> {
  return {
    async balance(account) {
      // On PostgreSQL the mint is several rows.
      const sql = 'SELECT sum(balance) AS balance FROM accounts WHERE account = $1';
      return (await driver.read<{ balance: number | null }>(sql, account))[0]?.balance ?? 0;
    },
    pruneLedger: (before, stopping) => inBatches(driver, () => foldOldest(before), stopping),
  };
}
