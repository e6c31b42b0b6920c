// Empty databases that last for one test. `open` gives a store on one, and `sql` looks behind the store.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { openStore } from '../../../src/platform/store/open.ts';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wanderhold-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function databaseOf(extraSettings, sql) {
  const folder = scratchFolder();
  const settings = { DATABASE_PATH: join(folder, 'game.db'), ...extraSettings };
  async function open(sharding = {}) {
    const store = await openStore({ ...settings, ...sharding });
    onTestFinished(() => store.close());
    return store;
  }
  return { folder, settings, open, sql: async (text) => sql(text, settings) };
}

export function sqlOnFile(path, text) {
  const database = new Sqlite(path);
  try {
    const statement = database.prepare(text);
    return statement.reader ? statement.all() : statement.run();
  } finally {
    database.close();
  }
}

export const sqliteDatabase = () => databaseOf({}, (text, { DATABASE_PATH }) => sqlOnFile(DATABASE_PATH, text));

/** Every row of the game, as text. */
export async function dump({ sql }) {
  const tables = ['documents', 'tags', 'receipts', 'accounts', 'ledger', 'rankings', 'tallies', 'tasks'];
  return JSON.stringify(
    await Promise.all(
      tables.map((table) => sql(`SELECT * FROM ${table} ORDER BY 1, 2${table === 'tags' ? '' : ', 3'}`)),
    ),
  );
}

/** The accounts whose entries do not add up to their balance. */
export async function unbalanced({ sql }) {
  const sums = {};
  const add = (account, amount) => {
    sums[account] = (sums[account] ?? 0) + Number(amount);
  };
  for (const { account, balance } of await sql('SELECT * FROM accounts')) add(account, -balance);
  for (const { source, target, amount } of await sql('SELECT * FROM ledger')) {
    add(source, -amount);
    add(target, amount);
  }
  return Object.keys(sums).filter((account) => sums[account] !== 0);
}
