import { setTimeout as pause } from 'node:timers/promises';
import type { Database, Statement as Prepared } from 'better-sqlite3';
import { removeUpgradeCopies } from '../files.ts';
import { type Dialect, type Driver, LOCK_WAIT_MS, type Script, type Statement } from '../sql/driver.ts';
import { MINT, NO_SERVER } from '../store.ts';
import { prepareCommit } from './commit.ts';
import { isBusy, LOCK_POLL_MS, translated } from './failures.ts';
import type { WriteQueue } from './write-queue.ts';

const DIALECT: Dialect = {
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

export function sqliteDriver(database: Database, queue: WriteQueue): Driver {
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
          if (!isBusy(error) || performance.now() > givesUpAt) throw translated(error);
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
        throw translated(error);
      } finally {
        database.close();
      }
    },
  };
}
