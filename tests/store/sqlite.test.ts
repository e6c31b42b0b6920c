import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { SCHEMA_VERSION } from '../../src/store/migrations.ts';
import { openDatabase, sqliteStore } from '../../src/store/sqlite.ts';
import { commitOf, write } from './commits.ts';
import { describeStore } from './contract.ts';
import { sqliteDatabase } from './databases.ts';

const folder = mkdtempSync(join(tmpdir(), 'wanderhold-store-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
const newPath = () => join(folder, `${++files}.db`);

function open(path) {
  const database = openDatabase(path);
  onTestFinished(() => void database.close());
  return database;
}

describeStore('the SQLite store', sqliteDatabase);

test('a database is in WAL mode with synchronous=FULL, when new and when opened again', () => {
  const path = join(folder, 'not', 'yet', 'there.db');
  for (const opening of ['new', 'again']) {
    const database = open(path);
    const pragmas = ['journal_mode', 'synchronous', 'user_version'].map((name) =>
      database.pragma(name, { simple: true }),
    );
    expect(pragmas, opening).toEqual(['wal', 2, SCHEMA_VERSION]);
    database.close();
  }
});

test("two connections see each other's commits, and conflict with them", async () => {
  const path = newPath();
  const [one, other] = [sqliteStore(open(path)), sqliteStore(open(path))];
  const first = commitOf({ expected: { a: 0 }, writes: [write('a', 'saved')] });
  expect([await one.commit(first), await other.commit(first)]).toEqual(['committed', 'conflict']);
  expect((await other.read('a')).body).toBe('saved');
});

test('each payment is entered in the ledger', async () => {
  const database = open(newPath());
  await sqliteStore(database).commit(commitOf({ transfers: [{ from: 'mint', to: 'ada', amount: 5, reason: 'gift' }] }));
  expect(database.prepare('SELECT * FROM ledger').all()).toMatchObject([
    { guild: 'guild', at: 1000, source: 'mint', target: 'ada', amount: 5, reason: 'gift' },
  ]);
});

test.each(['WAL', 'DELETE'])('a newer schema is refused untouched (journal %s)', (journal) => {
  const path = newPath();
  const newer = open(path);
  newer.pragma(`journal_mode = ${journal}`);
  newer.pragma(`user_version = ${SCHEMA_VERSION + 1}`);
  newer.close();
  const bytes = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(/newer Wanderhold.*DATABASE_PATH/);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a file that is no database is named, and left alone', () => {
  const path = newPath();
  writeFileSync(path, 'My shopping list');
  expect(() => openDatabase(path)).toThrow(`The database ${path} cannot be opened`);
  expect(readFileSync(path, 'utf8')).toBe('My shopping list');
});
