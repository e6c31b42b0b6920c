import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { keepsakeOf, messageOf } from './files.ts';
import { STEPS } from './migrations.ts';
import { sqlStore } from './sql/store.ts';
import { copyAsItIs } from './sqlite/copy.ts';
import { sqliteDriver } from './sqlite/driver.ts';
import { applySteps, versionOf } from './sqlite/schema.ts';
import { WriteQueue } from './sqlite/write-queue.ts';
import type { Sharding, Store } from './store.ts';

const WAL_BYTES_KEPT = 64 * 1024 * 1024;
/** Small, as the system caches the file too. */
const CACHE_KIB = 2048;

/** Opens the file, making it as needed. An older schema is backed up beside it, and then brought up to date. */
export function openDatabase(path: string, steps = STEPS): Database {
  let database: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    database = new Sqlite(path);
    versionOf(database, steps);
    database.pragma('journal_mode = WAL');
    // In WAL mode the driver's default can lose the last commits when the power fails.
    database.pragma('synchronous = FULL');
    database.pragma('secure_delete = ON');
    database.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
    database.pragma(`cache_size = -${CACHE_KIB}`);
    applySteps(database, steps, (version) => copyAsItIs(path, keepsakeOf(path, `schema-${version}`)));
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
