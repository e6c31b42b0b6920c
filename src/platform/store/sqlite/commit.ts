import type { Database } from 'better-sqlite3';
import { type Commit, MINT, type Transfer, type Write } from '../store.ts';

class Conflict extends Error {}

/** Prepares the commit. Within a batch's transaction it is a savepoint, so a conflict undoes nothing else. */
export function prepareCommit(database: Database): (commit: Commit) => 'committed' | 'conflict' {
  const selectHead = database.prepare<[string], { version: number; tags: string }>(
    'SELECT version, tags FROM documents WHERE key = ?',
  );
  const upsertDocument = database.prepare(
    `INSERT INTO documents (key, guild, version, format, tags, body)
     VALUES (?, ?, (SELECT version + 1 FROM retired), ?, ?, ?)
     ON CONFLICT DO UPDATE SET version = version + 1, format = excluded.format, tags = excluded.tags, body = excluded.body`,
  );
  const deleteDocument = database.prepare('DELETE FROM documents WHERE key = ?');
  const insertTag = database.prepare('INSERT OR IGNORE INTO tags (tag, key) VALUES (?, ?)');
  const deleteTags = database.prepare('DELETE FROM tags WHERE key = ?');
  const insertReceipt = database.prepare(
    'INSERT OR IGNORE INTO receipts (id, at, outcome, member) VALUES (?, ?, ?, ?)',
  );
  const changeBalance = database.prepare<[string, string, number], { balance: number }>(
    `INSERT INTO accounts (account, guild, balance) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET balance = balance + excluded.balance RETURNING balance`,
  );
  const closeAccount = database.prepare('DELETE FROM accounts WHERE account = ?');
  const insertEntry = database.prepare(
    'INSERT INTO ledger (guild, at, source, target, amount, reason) VALUES (?, ?, ?, ?, ?, ?)',
  );
  const insertRank = database.prepare('INSERT INTO rankings (board, member, guild, score) VALUES (?, ?, ?, ?)');
  const deleteRank = database.prepare('DELETE FROM rankings WHERE board = ? AND member = ?');
  const deleteBoard = database.prepare('DELETE FROM rankings WHERE board = ?');
  const upsertTask = database.prepare('REPLACE INTO tasks (queue, key, guild, revision, due) VALUES (?, ?, ?, ?, ?)');
  const deleteTask = database.prepare('DELETE FROM tasks WHERE queue = ? AND key = ?');

  function write(commit: Commit, { key, guildId = commit.guildId, format, body, tags }: Write): void {
    const tagList = JSON.stringify(tags);
    if (selectHead.get(key)?.tags !== tagList) {
      deleteTags.run(key);
      for (const tag of tags) insertTag.run(tag, key);
    }
    upsertDocument.run(key, guildId, format, tagList, JSON.stringify(body));
  }

  function credit(guildId: string, account: string, amount: number): void {
    const balance = changeBalance.get(account, account === MINT ? '' : guildId, amount)?.balance ?? 0;
    if (balance < 0 && account !== MINT) throw new Conflict();
    if (balance === 0) closeAccount.run(account);
  }

  function transfer({ guildId, at }: Commit, { from, to, amount, reason }: Transfer): void {
    insertEntry.run(guildId, at, from, to, amount, reason);
    credit(guildId, from, -amount);
    credit(guildId, to, amount);
  }

  const apply = database.transaction((commit: Commit) => {
    const { guildId, at, receipt } = commit;
    if (receipt) {
      const { id, outcome = null, memberId = '' } = receipt;
      if (insertReceipt.run(id, at, JSON.stringify(outcome), memberId).changes === 0) throw new Conflict();
    }
    for (const [key, version] of commit.expected) {
      if ((selectHead.get(key)?.version ?? 0) !== version) throw new Conflict();
    }
    for (const key of commit.deletes) deleteDocument.run(key);
    for (const each of commit.writes) write(commit, each);
    for (const each of commit.transfers) transfer(commit, each);
    for (const { board, memberId } of commit.unranked) {
      if (memberId === undefined) deleteBoard.run(board);
      else deleteRank.run(board, memberId);
    }
    for (const rank of commit.rankings) {
      deleteRank.run(rank.board, rank.memberId);
      insertRank.run(rank.board, rank.memberId, rank.guildId ?? guildId, rank.score);
    }
    for (const { queue, key } of commit.cancelled) deleteTask.run(queue, key);
    for (const task of commit.tasks)
      upsertTask.run(task.queue, task.key, task.guildId ?? guildId, task.revision, task.due);
  });

  return (commit) => {
    try {
      apply(commit);
      return 'committed';
    } catch (error) {
      if (error instanceof Conflict) return 'conflict';
      throw error;
    }
  };
}
