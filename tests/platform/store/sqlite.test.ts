import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { SCHEMA_VERSION, SQLITE_STEPS } from '../../../src/platform/store/migrations.ts';
import { openDatabase, sqliteStore } from '../../../src/platform/store/sqlite.ts';
import { MINT } from '../../../src/platform/store/store.ts';
import { commitOf, pay, task, write } from './commits.ts';
import { describeStore } from './contract.ts';
import { sqliteDatabase, sqlOnFile } from './databases.ts';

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

test('a database is in WAL mode with full syncs, when new and when opened again', () => {
  const path = join(folder, 'not', 'yet', 'there.db');
  for (const opening of ['new', 'again']) {
    const database = open(path);
    const pragmas = ['journal_mode', 'synchronous', 'fullfsync', 'user_version'].map((name) =>
      database.pragma(name, { simple: true }),
    );
    expect(pragmas, opening).toEqual(['wal', 2, 1, SCHEMA_VERSION]);
    database.close();
  }
});

test('only the owner can read the files of a new game, and of one that every user could read', () => {
  const { folder, settings } = sqliteDatabase();
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  const modes = () => files().map((file) => statSync(file).mode & 0o777);
  open(settings.DATABASE_PATH);
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
  writeFileSync(join(folder, 'game.before-restore.20300101T120000.000Z.db'), '');
  for (const file of files()) chmodSync(file, 0o644);
  open(settings.DATABASE_PATH);
  expect(modes()).toEqual([0o600, 0o600, 0o600, 0o600]);
});

test('no statement that a press can cause walks a whole table or index', async () => {
  const statements = [];
  const path = newPath();
  const planner = open(path);
  const store = sqliteStore(new Sqlite(path, { verbose: (sql) => statements.push(sql) }));
  onTestFinished(() => store.close());
  await store.commit(
    commitOf({
      writes: [write('draft/guild/ada', 1, ['member/ada/guild'])],
      deletes: ['old'],
      transfers: [pay(MINT, 'member/ada/guild', 2), pay('member/ada/guild', 'pot', 2)],
      rankings: [{ board: 'board', memberId: 'ada', score: 1 }],
      unranked: [{ board: 'old' }],
      tasks: [task('draft/guild/ada', 0)],
      cancelled: [task('old', 0)],
      receipt: { id: 'r', memberId: 'ada', outcome: 1 },
    }),
  );
  for (const method of ['read', 'version', 'isTagged', 'tagged', 'receipt', 'balance', 'rankingSize']) {
    await store[method]('a');
  }
  await Promise.all([store.ranking('board', 0, 9), store.rankOf('board', 'ada'), store.finish(task('old', 0))]);
  await store.holdings('member/ada/', 'ada');
  await store.forget('member/ada/', 'ada');

  const steps = statements.flatMap((sql) => planner.prepare(`EXPLAIN QUERY PLAN ${sql}`).all());
  const plan = steps.map(({ detail }) => detail);
  expect(plan).toContainEqual(expect.stringContaining('tasks_by_subject'));
  // The table `retired` has one row.
  expect(plan.filter((step) => /^SCAN (?!retired)/.test(step))).toEqual([]);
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

test('an upgrade happens once, after a backup, and one that fails changes nothing', async () => {
  const { folder, settings, open, sql } = sqliteDatabase();
  await (await open()).commit(commitOf({ writes: [write('a', 1)] }));
  const steps = [...SQLITE_STEPS, "UPDATE documents SET body = body || '0'"];
  for (const _ of [1, 2]) openDatabase(settings.DATABASE_PATH, steps).close();
  const backups = readdirSync(folder).filter((name) => name.includes(`schema-${SCHEMA_VERSION}`));
  expect(backups.map((name) => sqlOnFile(join(folder, name), 'SELECT body FROM documents'))).toEqual([[{ body: '1' }]]);
  expect(() => openDatabase(settings.DATABASE_PATH, [...steps, 'DELETE FROM documents; nonsense'])).toThrow('syntax');
  expect(await sql('SELECT body FROM documents')).toEqual([{ body: '10' }]);
});

test("an upgrade's copy is pruned in time, and no other file is", async () => {
  const { folder, settings, open } = sqliteDatabase();
  const store = await open();
  for (const name of ['game.before-restore', 'game.other.schema-1']) {
    writeFileSync(join(folder, `${name}.20300101T120000.000Z.db`), '');
  }
  const others = readdirSync(folder);
  openDatabase(settings.DATABASE_PATH, [...SQLITE_STEPS, 'SELECT 1']).close();
  await store.pruneUpgradeCopies(Date.now() - 3_600_000);
  expect(readdirSync(folder)).toHaveLength(others.length + 1);
  await store.pruneUpgradeCopies(Date.now() + 1000);
  expect(readdirSync(folder)).toEqual(others);
});

test('commits that arrive together share one transaction, which a conflict or a failure among them does not spoil', async () => {
  const statements = [];
  const path = newPath();
  open(path);
  const store = sqliteStore(new Sqlite(path, { verbose: (sql) => statements.push(sql) }));
  onTestFinished(() => store.close());
  const flaws = [{}, { expected: { k0: 0 } }, { transfers: [pay(MINT, 'ada', -1)] }, ...Array(47).fill({})];
  const results = await Promise.all(
    flaws.map((flaw, n) => store.commit(commitOf({ writes: [write(`k${n}`, n)], ...flaw })).catch(() => 'threw')),
  );
  expect(results).toEqual(['committed', 'conflict', 'threw', ...Array(47).fill('committed')]);
  expect([statements.filter((sql) => sql === 'COMMIT').length, await store.count('k')]).toEqual([1, 48]);
});

test('a commit waits for a short lock, and reads go on meanwhile', async () => {
  const path = newPath();
  const [store, rival] = [sqliteStore(open(path)), open(path)];
  rival.exec('BEGIN IMMEDIATE');
  const waiting = store.commit(commitOf({ writes: [write('a', 1)] }));
  expect(await store.read('a')).toBeUndefined();
  rival.exec('COMMIT');
  expect(await waiting).toBe('committed');
});

test.each([
  ['the process that erased them', false],
  ['the next process, if that one was killed', true],
])('no file holds an erased id or name after a clean stop of %s', async (_, isKilled) => {
  const { folder, settings, open: openStore } = sqliteDatabase();
  const database = open(settings.DATABASE_PATH);
  const store = sqliteStore(database);
  const idOf = (n) => `90000000000${1000 + n}7`;
  const play = (n, round) => {
    const [memberId, name] = [idOf(n), `Hero${n}Name`];
    const [key, purse] = [`player/guild/${memberId}`, `member/${memberId}/guild`];
    return commitOf({
      writes: [write(key, { name, log: name.repeat((n * round * 37) % 900) }, [purse])],
      transfers: [pay(MINT, purse, 1)],
      rankings: [{ board: 'board', memberId, score: (n * round) % 50 }],
      tasks: [task(key, round)],
      receipt: { id: `${round}/${n}`, memberId, outcome: name },
    });
  };
  const members = Array.from({ length: 400 }, (_, n) => n);
  for (const round of [1, 2, 3, 4]) await Promise.all(members.map((n) => store.commit(play(n, round))));
  const erased = members.filter((n) => n % 3 === 0);
  for (const n of erased) {
    await store.commit(commitOf({ deletes: (await store.tagged(`member/${idOf(n)}/`)).map(({ key }) => key) }));
    await store.forget(`member/${idOf(n)}/`, idOf(n));
  }
  if (isKilled) database.close();
  await (isKilled ? await openStore() : store).close();

  const bytes = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
  const found = members.filter((n) => bytes.includes(idOf(n)) || bytes.includes(`Hero${n}Name`));
  expect(found).toEqual(members.filter((n) => !erased.includes(n)));
});
