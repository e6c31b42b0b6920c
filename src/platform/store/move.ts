import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { Database } from 'better-sqlite3';
import type { Client } from 'pg';
import { TABLES } from './migrations.ts';
import { holdsGame, movedNoteOf } from './open.ts';
import { withClient } from './postgres/connection.ts';
import { HOLD_COMMITS, HOLD_SCRIPTS } from './postgres/locks.ts';
import { upgrade } from './postgres/schema.ts';
import { inspectPostgres } from './postgres.ts';
import { checkIntegrity, highestVersion, holdAlone } from './sqlite/connection.ts';
import { openDatabase } from './sqlite.ts';

const ROWS_AT_ONCE = 500;

/** Copies a table, and reads it back. Gives the number of rows. */
async function copyTable(source: Database, target: Client, table: string, columns: string[]): Promise<number> {
  const names = columns.join();
  const select = `SELECT ${names} FROM ${table} ORDER BY 1, 2`;
  const insert = `INSERT INTO ${table} (${names}) SELECT ${names} FROM json_populate_recordset(NULL::${table}, $1)`;
  const [sent, found] = [createHash('sha256'), createHash('sha256')];
  const batch: unknown[] = [];
  const flush = (): Promise<unknown> => target.query(insert, [JSON.stringify(batch.splice(0))]);
  let count = 0;
  for (const row of source.prepare(select).iterate()) {
    sent.update(JSON.stringify(row));
    count += 1;
    if (batch.push(row) === ROWS_AT_ONCE) await flush();
  }
  await flush();

  await target.query(`DECLARE copied CURSOR FOR ${select}`);
  for (let isMore = true; isMore; ) {
    const { rows } = await target.query(`FETCH ${ROWS_AT_ONCE} FROM copied`);
    for (const row of rows) found.update(JSON.stringify(row));
    isMore = rows.length > 0;
  }
  await target.query('CLOSE copied');
  if (sent.digest('hex') !== found.digest('hex')) throw new Error(`the copy of ${table} differs from the original`);
  return count;
}

async function copyGame(source: Database, target: Client, ifTaken: string): Promise<Record<string, number>> {
  await target.query(`BEGIN; ${HOLD_SCRIPTS}; ${HOLD_COMMITS}`);
  const counts: Record<string, number> = {};
  for (const [table, columns] of Object.entries(TABLES)) {
    const { rows } = await target.query(`SELECT FROM ${table} LIMIT 1`);
    if (rows.length > 0) throw new Error(`PostgreSQL holds a game already, ${ifTaken}`);
    counts[table] = await copyTable(source, target, table, columns);
  }
  await target.query(
    `SELECT setval('versions', ${highestVersion(source) + 1});
     SELECT setval('ledger_id_seq', coalesce(max(id), 1)) FROM ledger;
     ANALYZE ${Object.keys(TABLES).join()};
     COMMIT`,
  );
  return counts;
}

/** Copies a game from SQLite, which nothing else may have open, to an empty PostgreSQL: all of it, or none. */
export async function moveToPostgres(
  path: string,
  url: string,
): Promise<{ where: string; counts: Record<string, number> }> {
  if (!holdsGame(path)) throw new Error(`there is no game in ${path}, so check DATABASE_PATH`);
  const { where } = await inspectPostgres(url);
  const note = movedNoteOf(path);
  const ifTaken = existsSync(note)
    ? `and this file has been copied before: ${note} says where to`
    : 'though this file has never been copied, so name an empty database in DATABASE_URL';
  const source = openDatabase(path);
  try {
    holdAlone(source);
    checkIntegrity(source);
    const counts = await withClient(url, async (target) => {
      await upgrade(target);
      return copyGame(source, target, ifTaken);
    });
    // The copy stands, even if there is no room for the note.
    await writeFile(note, `This game was copied to ${where}.\n`, { mode: 0o600 }).catch(() => undefined);
    return { where, counts };
  } finally {
    source.close();
  }
}
