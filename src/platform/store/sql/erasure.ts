import { MINT, NO_SERVER, type Store } from '../store.ts';
import { type Driver, inBatches, rangeOf, rowsOf, type Script, type SqlDialect } from './driver.ts';
import { accountsIn, closeAccount, FROM_OTHER, type LedgerRow, TO_OTHER } from './ledger.ts';

const ROWS_AT_ONCE = 200;
const ACCOUNTS_AT_ONCE = 10;

/** Tables, with their primary keys. Tasks go first, so that none fires on a server that is half gone. */
const ROWS_OF_A_SERVER = { tasks: 'queue, key', documents: 'key', rankings: 'board, member' };

const PAID_BY = `source >= $1 AND source < $2 AND ${FROM_OTHER}`;
const PAID_TO = `target >= $1 AND target < $2 AND ${TO_OTHER}`;
const HELD_BY = 'account >= $1 AND account < $2';
/** What follows a key's last slash. The index `tasks_by_subject` is used only for these very words. */
const SUBJECT = "substr(key, length(rtrim(key, replace(key, '/', ''))) + 1)";

/** Hops along the index from each server to the next, and so never walks a server's rows. */
function serversIn(table: string): string {
  return `WITH RECURSIVE hops (id) AS (
      SELECT min(guild) FROM ${table} WHERE guild > '${NO_SERVER}'
      UNION ALL SELECT (SELECT min(guild) FROM ${table} WHERE guild > hops.id) FROM hops WHERE id IS NOT NULL
    ) SELECT id FROM hops WHERE id IS NOT NULL`;
}

function accountRange(prefix: string): [from: string, below: string] {
  if (MINT.startsWith(prefix)) throw new Error(`"${prefix}" is not the prefix of one person's accounts`);
  return rangeOf(prefix);
}

function* closeAccountsOf(dialect: SqlDialect, guildId: string): Script<boolean> {
  const sql = `SELECT account FROM accounts WHERE guild = $1 LIMIT ${ACCOUNTS_AT_ONCE}`;
  const open = yield* rowsOf<{ account: string }>(sql, guildId);
  for (const { account } of open) yield* closeAccount(dialect, account);
  return open.length > 0;
}

/** Closes the server's empty accounts, which only the ledger names. Another server's account keeps what it was paid. */
function* clearLedgerOf(dialect: SqlDialect, guildId: string): Script<boolean> {
  const entries = yield* rowsOf<LedgerRow>(`SELECT * FROM ledger WHERE guild = $1 LIMIT ${ACCOUNTS_AT_ONCE}`, guildId);
  for (const account of accountsIn(entries)) {
    const elsewhere = yield* rowsOf('SELECT 1 FROM accounts WHERE account = $1 AND guild <> $2', account, guildId);
    if (elsewhere.length === 0) yield* closeAccount(dialect, account);
  }
  for (const { id } of entries) yield [`UPDATE ledger SET guild = '${NO_SERVER}' WHERE id = $1`, id];
  return entries.length > 0;
}

export function erasure(driver: Driver): Pick<Store, 'holdings' | 'forget' | 'servers' | 'eraseServer'> {
  const { dialect } = driver;

  function* erasing<Result>(script: Script<Result>): Script<Result> {
    yield [dialect.beginErasure];
    return yield* script;
  }

  function* forget(accountPrefix: string, memberId: string): Script {
    const accounts = yield* rowsOf<{ account: string }>(
      `SELECT account FROM accounts WHERE ${HELD_BY}
       UNION SELECT source FROM ledger WHERE ${PAID_BY} UNION SELECT target FROM ledger WHERE ${PAID_TO}`,
      ...accountRange(accountPrefix),
    );
    for (const { account } of accounts) yield* closeAccount(dialect, account);
    yield ['DELETE FROM rankings WHERE member = $1', memberId];
    yield ['DELETE FROM receipts WHERE member = $1', memberId];
    yield [
      `DELETE FROM tasks WHERE ${SUBJECT} = $1
       AND NOT EXISTS (SELECT 1 FROM documents WHERE documents.key = tasks.key)`,
      memberId,
    ];
  }

  function* deleteSome(table: string, key: string, guildId: string): Script<boolean> {
    const some = `SELECT ${key} FROM ${table} WHERE guild = $1 LIMIT ${ROWS_AT_ONCE}`;
    return (yield* rowsOf(`DELETE FROM ${table} WHERE (${key}) IN (${some}) RETURNING 1`, guildId)).length > 0;
  }

  return {
    holdings: async (accountPrefix, memberId) => ({
      balances: await driver.read(
        `SELECT account, guild AS "guildId", balance FROM accounts WHERE ${HELD_BY} ORDER BY account`,
        ...accountRange(accountPrefix),
      ),
      entries: await driver.read(
        `SELECT guild AS "guildId", at, source AS "from", target AS "to", amount, reason FROM ledger
         WHERE id IN (SELECT id FROM ledger WHERE ${PAID_BY} UNION SELECT id FROM ledger WHERE ${PAID_TO})
         ORDER BY at, id`,
        ...accountRange(accountPrefix),
      ),
      rankings: await driver.read(
        'SELECT board, guild AS "guildId", score FROM rankings WHERE member = $1 ORDER BY board',
        memberId,
      ),
      receipts: (
        await driver.read<{ id: string; at: number; outcome: string }>(
          'SELECT id, at, outcome FROM receipts WHERE member = $1 ORDER BY at, id',
          memberId,
        )
      ).map((receipt) => ({ ...receipt, outcome: JSON.parse(receipt.outcome) })),
    }),
    forget: (accountPrefix, memberId) => driver.run(() => erasing(forget(accountPrefix, memberId))),
    async servers() {
      const ids = new Set<string>();
      for (const table of [...Object.keys(ROWS_OF_A_SERVER), 'accounts', 'ledger']) {
        for (const { id } of await driver.read<{ id: string }>(serversIn(table))) ids.add(id);
      }
      return [...ids].sort();
    },
    async eraseServer(guildId) {
      if (guildId === NO_SERVER) throw new Error('What belongs to no server cannot be erased as one');
      for (const [table, key] of Object.entries(ROWS_OF_A_SERVER)) {
        await inBatches(driver, () => erasing(deleteSome(table, key, guildId)));
      }
      await inBatches(driver, () => erasing(closeAccountsOf(dialect, guildId)));
      await inBatches(driver, () => erasing(clearLedgerOf(dialect, guildId)));
    },
  };
}
