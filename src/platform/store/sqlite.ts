import { setTimeout as pause } from 'node:timers/promises';
import Sqlite, { type Database, type Statement as Prepared } from 'better-sqlite3';
import { ensurePrivateFile, keptCopyOf, makeGamePrivate, messageOf, removeUpgradeCopies } from './files.ts';
import { SQLITE_STEPS } from './migrations.ts';
import { type Driver, LOCK_WAIT_MS, type Script, type SqlDialect, type Statement } from './sql/driver.ts';
import { sqlStore } from './sql/store.ts';
import { prepareCommit } from './sqlite/commit.ts';
import {
  applySteps,
  copyAsItIs,
  DURABLY,
  ensureGameId,
  fromSqliteError,
  isBusy,
  LOCK_POLL_MS,
  versionOf,
} from './sqlite/connection.ts';
import { WriteQueue } from './sqlite/write-queue.ts';
import { MINT, NO_SERVER, type Sharding, type Store } from './store.ts';

const WAL_BYTES_KEPT = 64 * 1024 * 1024;
/** Small, as the system caches the file too. */
const CACHE_KIB = 2048;

/** Opens the file, making it as needed. An older schema is backed up beside it, and then brought up to date. */
export function openDatabase(path: string, steps = SQLITE_STEPS): Database {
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

const DIALECT: SqlDialect = {
  guildNumber: 'CAST(guild AS INTEGER)',
  skipLocked: '',
  creditMint: `INSERT INTO accounts (account, guild, balance) VALUES ('${MINT}', '${NO_SERVER}', $1)
               ON CONFLICT DO UPDATE SET balance = balance + excluded.balance`,
  beginErasure: 'INSERT INTO erasures DEFAULT VALUES',
};

/** `secure_delete` misses the copies of a row that splitting and merging pages leave behind. A rewrite does not. */
function removeTraces(database: Database): void {
  const latest = database.prepare('SELECT max(id) FROM erasures').pluck().get();
  if (latest === null) return;
  database.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  database.exec('VACUUM');
  const isBlocked = database.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
  if (!isBlocked) database.prepare('DELETE FROM erasures WHERE id <= ?').run(latest);
}

function sqliteDriver(database: Database, queue: WriteQueue): Driver {
  // SQLite would wait for a lock by sleeping, and the whole bot with it.
  database.pragma('busy_timeout = 0');
  const commit = prepareCommit(database);
  const prepared = new Map<string, Prepared>();

  function execute<Row>([sql, ...values]: Statement): Row[] {
    const statement = prepared.get(sql) ?? database.prepare(sql);
    prepared.set(sql, statement);
    const numbered = Object.fromEntries(values.map((value, index) => [index + 1, value]));
    if (statement.reader) return statement.all(numbered) as Row[];
    statement.run(numbered);
    return [];
  }

  function play<Result>(script: Script<Result>): Result {
    let step = script.next();
    while (!step.done) step = script.next(execute(step.value));
    return step.value;
  }

  return {
    dialect: DIALECT,
    async read(...statement) {
      const givesUpAt = performance.now() + LOCK_WAIT_MS;
      for (;;) {
        try {
          return execute(statement);
        } catch (error) {
          if (!isBusy(error) || performance.now() > givesUpAt) throw fromSqliteError(error);
          await pause(LOCK_POLL_MS);
        }
      }
    },
    write: (...statement) => queue.add(() => execute(statement)),
    run: (script) => queue.add(database.transaction(() => play(script()))),
    commit: (changes) =>
      queue.add(() => commit(changes), [...changes.writes.map(({ key }) => key), ...changes.deletes]),
    async pruneUpgradeCopies(before) {
      if (!database.memory) removeUpgradeCopies(database.name, before);
    },
    async close() {
      await queue.idle();
      try {
        if (database.open) removeTraces(database);
      } catch (error) {
        throw fromSqliteError(error);
      } finally {
        database.close();
      }
    },
  };
}
