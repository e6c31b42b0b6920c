import Sqlite, { type Database } from 'better-sqlite3';
import { writeWhole } from '../files.ts';
import { isBusy } from './failures.ts';

/** Without the first, WAL mode can lose the last commits when the power fails. Without the second, so can macOS. */
export const DURABLY = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

export class DamagedFile extends Error {}

/** Not read-only, as SQLite would then leave its -wal and -shm files behind, owned by whoever ran this. */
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

/** The file appears whole and checked, or not at all. */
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
