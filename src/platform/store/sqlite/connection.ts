import { randomInt } from 'node:crypto';
import Sqlite, { type Database } from 'better-sqlite3';
import { writeWhole } from '../files.ts';
import { NewerSchema, SQLITE_STEPS } from '../migrations.ts';
import { StoreUnavailable } from '../store.ts';

const REASONS: [RegExp, StoreUnavailable['reason']][] = [
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'busy'],
  // A quota, or a limit on the size of a file, shows only as a write that failed.
  [/^SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE)/, 'full'],
  [/^SQLITE_(IOERR|CANTOPEN|READONLY)/, 'unreachable'],
];

/** Gives a `StoreUnavailable` for trouble that can pass, and any other error as it is. */
export function fromSqliteError(error: unknown): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  const reason = REASONS.find(([pattern]) => pattern.test(error.code))?.[1];
  return reason ? new StoreUnavailable(reason, error.code) : error;
}

export function isBusy(error: unknown): boolean {
  const failure = fromSqliteError(error);
  return failure instanceof StoreUnavailable && failure.reason === 'busy';
}

/** How often a press that waits for a lock tries again. The event loop is free meanwhile. */
export const LOCK_POLL_MS = 5;

/** In a power cut, WAL mode can lose the last commits without `synchronous = FULL`, and macOS without `fullfsync`. */
export const DURABLY = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

export class DamagedFile extends Error {}

/** Opens a database for one job. Read-only, it would leave -wal and -shm files that the bot's user may not own. */
export function withFile<Result>(path: string, work: (database: Database) => Result): Result {
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function checkIntegrity(database: Database): void {
  const finding = String(database.pragma('main.integrity_check(1)', { simple: true }));
  if (finding !== 'ok') throw new DamagedFile(`it is damaged (${finding.split('\n').at(-1)})`);
}

/** Writes one moment of a database into an empty file, and reads it back. It holds up no writer. */
export function snapshot(path: string, draft: string): void {
  withFile(path, (source) => source.prepare('VACUUM INTO ?').run(draft));
  withFile(draft, checkIntegrity);
}

/** Copies a database to a file, which appears whole and checked, or not at all. */
export function copyAsItIs(path: string, file: string): void {
  writeWhole(file, (draft) => snapshot(path, draft));
}

/** Keeps every other process out until the connection is closed. Throws if one has the database open. */
export function holdAlone(database: Database): void {
  try {
    database.exec('PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
  } catch (error) {
    throw isBusy(error) ? new Error('the bot or another program has the database open, so stop that first') : error;
  }
}

export class ForeignFile extends Error {
  override readonly message = 'it is not a Wanderhold database';
}

function tablesOf(database: Database): string[] {
  const sql = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
  return database.prepare<[], string>(sql).pluck().all();
}

/** 0 if the database is empty. Throws, having written nothing, if it is a newer release's or another program's. */
export function versionOf(database: Database, steps = SQLITE_STEPS): number {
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
