import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf } from './files.ts';
import type { StoreSettings } from './open.ts';
import { versionOf } from './sqlite/schema.ts';

interface Whereabouts {
  where: string;
  exists: boolean;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function inspectFile(path: string): void {
  accessSync(path, constants.R_OK | constants.W_OK);
  // Opened read-only, SQLite would leave its -wal and -shm files behind, owned by whoever ran this.
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    versionOf(database);
    const finding = database.pragma('quick_check(1)', { simple: true });
    if (finding !== 'ok') throw new Error('it is damaged');
  } finally {
    database.close();
  }
}

/** Finds out whether the bot could use its database, without making or upgrading it. Rejects with one sentence. */
export async function inspectStore({ DATABASE_PATH: where, DATABASE_URL }: StoreSettings): Promise<Whereabouts> {
  if (DATABASE_URL) return (await import('./postgres.ts')).inspectPostgres(DATABASE_URL);
  const exists = existsSync(where);
  try {
    // SQLite makes files of its own beside the database.
    accessSync(`${nearestExisting(dirname(where))}/.`, constants.W_OK);
    if (exists) inspectFile(where);
  } catch (cause) {
    const reason = messageOf(cause);
    throw new Error(`The database ${where} cannot be used (${reason}), so mend that, or change DATABASE_PATH.`, {
      cause,
    });
  }
  return { where, exists };
}
