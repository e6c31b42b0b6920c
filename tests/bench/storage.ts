// What a press and a leaderboard cost in a small database and a large one, on SQLite and, if installed, PostgreSQL.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { loadAdventure } from '../../src/sessions/adventure/load.ts';
import { act } from '../../src/sessions/adventure/play.ts';
import { createHero } from '../../src/sessions/heroes.ts';
import { openStore } from '../../src/store/open.ts';
import { testServices } from '../sessions/services.ts';
import { findPostgres, sqlAt, startPostgres } from '../store/postgres-server.ts';
import { median, printTable } from './table.ts';

const HEROES = [1000, Number(process.env.HEROES ?? 1_000_000)];
const PRESSES = 1000;
const ROWS = 100_000;
const [GUILD, FIRST] = ['1', 'first'];
const SCORES = { 'all different': '-37 * i', '1,000 scores': '-(i / 100)', 'all tied': '0' };
const { services: base } = testServices();
const idOf = (n) => `${100_000_000_000_000_000n + BigInt(n)}`;
const ID = `CAST(${idOf(0)} + i AS text)`;
const upTo = (count) => `WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < ${count - 1})`;

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Copies the first hero's rows for each of the others. */
function copies(count) {
  const own = (column) => `replace(${column}, '${FIRST}', ${ID})`;
  const copy = (table, key, columns) =>
    `${upTo(count)} INSERT INTO ${table} SELECT ${columns} FROM (SELECT * FROM ${table} WHERE ${key} LIKE '%${FIRST}%') AS model, n`;
  return [
    copy('documents', 'key', `${own('key')}, guild, version, format, ${own('tags')}, ${own('body')}`),
    copy('tags', 'key', `${own('tag')}, ${own('key')}`),
    copy('accounts', 'account', `${own('account')}, guild, balance`),
  ].join(';');
}

async function gameOf(database, heroes) {
  const { settings, sql } = await database.create();
  const services = { ...base, store: await openStore(settings) };
  const as = (memberId) => ({ services, guildId: GUILD, memberId, receipt: `${Date.now()}${randomUUID()}` });
  await createHero(as(FIRST), { name: 'Ada', class: 'warrior', map: 'classic' });
  await sql(copies(heroes));
  await database.settle?.(sql);
  async function press(n) {
    const memberId = idOf(n * Math.floor(heroes / PRESSES));
    const hitch = await act(as(memberId), { kind: 'step', direction: 'east' });
    if (hitch || !(await loadAdventure(as(memberId)))) throw new Error(`A press was refused: ${hitch}`);
  }
  return { store: services.store, press, times: [] };
}

/** The two games take turns, so that both meet the same machine. */
async function presses(database) {
  const games = [await gameOf(database, HEROES[0]), await gameOf(database, HEROES[1])];
  for (let n = 0; n < PRESSES; n++) for (const { press, times } of games) times.push(await timed(() => press(n)));
  for (const { store } of games) await store.close();
  const [small, large] = games.map(({ times }) => median(times));
  const [few, many] = HEROES.map((count) => `${count.toLocaleString('en')} heroes, ms`);
  return {
    Database: database.name,
    [few]: small.toFixed(2),
    [many]: large.toFixed(2),
    Ratio: (large / small).toFixed(2),
  };
}

async function boards(database) {
  const { settings, sql } = await database.create();
  const store = await openStore(settings);
  for (const [board, score] of Object.entries(SCORES)) {
    // In no order, as members arrive.
    await sql(`${upTo(ROWS)} INSERT INTO rankings SELECT '${board}', ${ID}, '${GUILD}', ${score} FROM n
               ORDER BY i * 7919 % ${ROWS}`);
  }
  await database.settle?.(sql);
  const rows = [];
  for (const board of Object.keys(SCORES)) {
    const row = { Database: database.name, Scores: board };
    for (const [page, offset] of Object.entries({ First: 0, Middle: ROWS / 2, Last: ROWS - 10 })) {
      const times = [];
      for (let n = 0; n < 21; n++) {
        times.push(
          await timed(async () => {
            await store.rankingSize(board);
            await store.ranking(board, offset, 10);
            await store.rankOf(board, idOf(ROWS - 1));
          }),
        );
      }
      row[`${page} page, ms`] = median(times).toFixed(1);
    }
    rows.push(row);
  }
  await store.close();
  return rows;
}

export async function report() {
  const folder = mkdtempSync(join(tmpdir(), 'wanderhold-bench-'));
  const server = findPostgres() && (await startPostgres());
  const sqlite = {
    name: 'SQLite',
    create(DATABASE_PATH = join(folder, `${randomUUID()}.db`)) {
      return { settings: { DATABASE_PATH }, sql: (text) => new Sqlite(DATABASE_PATH).exec(text).close() };
    },
  };
  const postgres = {
    name: 'PostgreSQL',
    async create() {
      const DATABASE_URL = await server.createDatabase();
      return { settings: { DATABASE_URL }, sql: (text) => sqlAt(DATABASE_URL, text) };
    },
    // As autovacuum would have, had the rows come one by one.
    settle: (sql) => sql('VACUUM ANALYZE'),
  };
  const tables = { "A page of 100,000 rows, the board's size and the last member's rank": boards, 'A press': presses };
  try {
    for (const [title, measure] of Object.entries(tables)) {
      const rows = [];
      for (const database of server ? [sqlite, postgres] : [sqlite]) rows.push(await measure(database));
      printTable(title, rows.flat());
    }
  } finally {
    if (server) await server.close();
    rmSync(folder, { recursive: true });
  }
}
