import { randomInt } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { NewerSchema, STEPS } from '../migrations.ts';

export class ForeignFile extends Error {
  override readonly message = 'it is not a Wanderhold database';
}

function tablesOf(database: Database): string[] {
  const sql = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
  return database.prepare<[], string>(sql).pluck().all();
}

/** 0 if the database is empty. Throws, having written nothing, if it is a newer release's or another program's. */
export function versionOf(database: Database, steps = STEPS): number {
  const [version, tables] = database.transaction(
    () => [Number(database.pragma('user_version', { simple: true })), tablesOf(database)] as const,
  )();
  const isOurs = version > 0 ? tables.includes('documents') && tables.includes('ledger') : tables.length === 0;
  if (!isOurs) throw new ForeignFile();
  if (version > steps.length) throw new NewerSchema(version, steps.length);
  return version;
}

export function applySteps(database: Database, steps: string[], beforehand?: (version: number) => void): void {
  const upgrade = database.transaction(() => {
    // Another process may have upgraded it while this one waited for the lock.
    const version = versionOf(database, steps);
    if (version > 0 && version < steps.length) beforehand?.(version);
    for (const step of steps.slice(version)) database.exec(step);
    database.pragma(`user_version = ${steps.length}`);
  });
  if (versionOf(database, steps) < steps.length) upgrade.immediate();
}

/** Tells one game's backups from another's. It is in the file's header, so every copy has it. 0 if there is none yet. */
export function gameIdOf(database: Database): number {
  return Number(database.pragma('application_id', { simple: true }));
}

export function ensureGameId(database: Database): void {
  if (gameIdOf(database) === 0) database.pragma(`application_id = ${randomInt(1, 2 ** 31)}`);
}

/** The highest version that any document has or had. */
export function highestVersion(database: Database): number {
  const sql = 'SELECT max(version, coalesce((SELECT max(version) FROM main.documents), 0)) FROM main.retired';
  return Number(database.prepare(sql).pluck().get());
}
