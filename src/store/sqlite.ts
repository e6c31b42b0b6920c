import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { migrate, refuseIfNewer } from './migrations.ts';
import { prepareCommit } from './sqlite-commit.ts';
import type { ClaimedTask, Queue, Rank, Store } from './store.ts';

/** Opens the file, making it and bringing its schema up to date as needed. */
export function openDatabase(path: string): Database {
  let database: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    database = new Sqlite(path);
    refuseIfNewer(database);
    database.pragma('journal_mode = WAL');
    // In WAL mode the driver's default can lose the last commits when the power fails.
    database.pragma('synchronous = FULL');
    migrate(database);
    return database;
  } catch (cause) {
    database?.close();
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`The database ${path} cannot be opened: ${reason}. Mend that, or change DATABASE_PATH.`, { cause });
  }
}

/** The bounds of all the text that begins with a prefix. */
function rangeOf(prefix: string): [from: string, below: string] {
  return [prefix, `${prefix}\u{10ffff}`];
}

const RANK = `SELECT member AS memberId, score,
  1 + (SELECT count(*) FROM rankings AS better WHERE better.board = ranked.board AND better.score > ranked.score) AS place`;

export function sqliteStore(database: Database): Store {
  const commit = prepareCommit(database);
  const selectDocument = database.prepare<[string], { version: number; format: number; body: string }>(
    'SELECT version, format, body FROM documents WHERE key = ?',
  );
  const selectTag = database.prepare('SELECT 1 FROM tags WHERE tag = ? LIMIT 1');
  const selectTagged = database.prepare<[string, string], { key: string; guildId: string }>(
    `SELECT key, guild AS guildId FROM documents WHERE key IN (SELECT key FROM tags WHERE tag >= ? AND tag < ?)
     ORDER BY key`,
  );
  const countDocuments = database.prepare<[string, string], { size: number }>(
    'SELECT count(*) AS size FROM documents WHERE key >= ? AND key < ?',
  );
  const countTasks = database.prepare<[number, Queue], { all: number; due: number }>(
    'SELECT count(*) AS "all", count(*) FILTER (WHERE due <= ?) AS due FROM tasks WHERE queue = ?',
  );
  const lengthOf = (queue: Queue, now: number): { all: number; due: number } =>
    countTasks.get(now, queue) ?? { all: 0, due: 0 };
  const selectReceipt = database.prepare<[string], { outcome: string }>('SELECT outcome FROM receipts WHERE id = ?');
  const deleteReceipts = database.prepare('DELETE FROM receipts WHERE at < ?');
  const selectBalance = database.prepare<[string], { balance: number }>(
    'SELECT balance FROM accounts WHERE account = ?',
  );
  const selectPage = database.prepare<[string, number, number], Rank>(
    `${RANK} FROM (SELECT * FROM rankings WHERE board = ? ORDER BY score DESC, member LIMIT ? OFFSET ?) AS ranked
     ORDER BY score DESC, member`,
  );
  const selectRank = database.prepare<[string, string], Rank>(
    `${RANK} FROM rankings AS ranked WHERE board = ? AND member = ?`,
  );
  const countRanks = database.prepare<[string], { size: number }>(
    'SELECT count(*) AS size FROM rankings WHERE board = ?',
  );
  const selectDue = database.prepare('SELECT 1 FROM tasks WHERE queue = ? AND due <= ? LIMIT 1');
  const claimTasks = database.prepare<[{ queue: Queue; now: number; retryAt: number; limit: number }], ClaimedTask>(
    `UPDATE tasks SET due = :retryAt, attempts = attempts + 1 WHERE queue = :queue AND key IN
       (SELECT key FROM tasks WHERE queue = :queue AND due <= :now ORDER BY due LIMIT :limit)
     RETURNING queue, key, guild AS guildId, revision, due, attempts`,
  );
  const deleteTask = database.prepare('DELETE FROM tasks WHERE queue = ? AND key = ? AND revision <= ?');

  return {
    async read(key) {
      const row = selectDocument.get(key);
      return row && { ...row, body: JSON.parse(row.body) };
    },
    async receipt(id) {
      const row = selectReceipt.get(id);
      return row && { outcome: JSON.parse(row.outcome) ?? undefined };
    },
    isTagged: async (tag) => selectTag.get(tag) !== undefined,
    tagged: async (prefix) => selectTagged.all(...rangeOf(prefix)),
    count: async (prefix) => countDocuments.get(...rangeOf(prefix))?.size ?? 0,
    queueLengths: async (now) => ({ deadlines: lengthOf('deadlines', now), outbox: lengthOf('outbox', now) }),
    balance: async (account) => selectBalance.get(account)?.balance ?? 0,
    ranking: async (board, offset, limit) => selectPage.all(board, limit, offset),
    rankOf: async (board, memberId) => selectRank.get(board, memberId),
    rankingSize: async (board) => countRanks.get(board)?.size ?? 0,
    commit: async (changes) => commit(changes),
    // Looks first, so that an idle poll takes no write lock.
    claim: async (queue, now, retryAt, limit) =>
      selectDue.get(queue, now) ? claimTasks.all({ queue, now, retryAt, limit }) : [],
    finish: async ({ queue, key, revision }) => void deleteTask.run(queue, key, revision),
    pruneReceipts: async (before) => void deleteReceipts.run(before),
    close: async () => void database.close(),
  };
}
