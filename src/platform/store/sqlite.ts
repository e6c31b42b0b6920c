import Sqlite, { type Database } from 'better-sqlite3';
import { ensurePrivateFile, keptCopyOf, makeGamePrivate, messageOf } from './files.ts';
import { STEPS } from './migrations.ts';
import { sqlStore } from './sql/store.ts';
import { copyAsItIs, DURABLY } from './sqlite/copy.ts';
import { sqliteDriver } from './sqlite/driver.ts';
import { applySteps, ensureGameId, versionOf } from './sqlite/schema.ts';
import { WriteQueue } from './sqlite/write-queue.ts';
import type { Sharding, Store } from './store.ts';

const WAL_BYTES_KEPT = 64 * 1024 * 1024;
/** Small, as the system caches the file too. */
const CACHE_KIB = 2048;

/** Opens the file, making it as needed. An older schema is backed up beside it, and then brought up to date. */
export function openDatabase(path: string, steps = STEPS): Database {
  let database: Database | undefined;
  try {
    const isFile = path !== ':memory:';
    if (isFile) ensurePrivateFile(path);
    database = new Sqlite(path);
    versionOf(database, steps);
    if (isFile) makeGamePrivate(path);
    database.pragma('journal_mode = WAL');
    database.exec(DURABLY);
    database.pragma('secure_delete = ON');
    database.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
    database.pragma(`cache_size = -${CACHE_KIB}`);
    applySteps(database, steps, (version) => copyAsItIs(path, keptCopyOf(path, `schema-${version}`)));
    ensureGameId(database);
    return database;
  } catch (cause) {
    database?.close();
    const reason = messageOf(cause);
    throw new Error(`The database ${path} cannot be opened: ${reason}. Mend that, or change DATABASE_PATH.`, { cause });
  }
}

export function sqliteStore(database: Database, sharding: Sharding = {}): Store {
  const queue = new WriteQueue(database);
  const store = sqlStore(sqliteDriver(database, queue), sharding);
  return {
    ...store,
    read(key) {
      queue.hurry(key);
      return store.read(key);
    },
    version(key) {
      queue.hurry(key);
      return store.version(key);
    },
  };
}
