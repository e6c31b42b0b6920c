/**
 * Step n takes SQLite's schema from version n to n + 1. A released step is never edited: add another, here and in
 * `postgres/schema.ts`.
 */
export const SQLITE_STEPS = [
  `CREATE TABLE documents (
     key TEXT PRIMARY KEY, guild TEXT NOT NULL, version INTEGER NOT NULL, format INTEGER NOT NULL,
     tags TEXT NOT NULL, body TEXT NOT NULL
   ) STRICT;
   CREATE INDEX documents_by_guild ON documents (guild);
   CREATE TABLE tags (tag TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (tag, key)) STRICT, WITHOUT ROWID;
   CREATE INDEX tags_by_key ON tags (key);

   CREATE TABLE receipts (
     id TEXT PRIMARY KEY, at INTEGER NOT NULL, outcome TEXT NOT NULL, member TEXT NOT NULL DEFAULT ''
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX receipts_by_age ON receipts (at);
   CREATE INDEX receipts_by_member ON receipts (member);

   CREATE TABLE accounts (
     account TEXT PRIMARY KEY, guild TEXT NOT NULL, balance INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX accounts_by_guild ON accounts (guild);
   CREATE TABLE ledger (
     id INTEGER PRIMARY KEY, guild TEXT NOT NULL, at INTEGER NOT NULL, source TEXT NOT NULL, target TEXT NOT NULL,
     amount INTEGER NOT NULL CHECK (amount > 0), reason TEXT NOT NULL
   ) STRICT;
   CREATE INDEX ledger_by_guild ON ledger (guild);
   CREATE INDEX ledger_by_source ON ledger (source) WHERE source <> 'mint';
   CREATE INDEX ledger_by_target ON ledger (target) WHERE target <> 'mint';
   CREATE INDEX ledger_by_age ON ledger (at) WHERE reason <> 'carried forward';

   CREATE TABLE rankings (
     board TEXT NOT NULL, member TEXT NOT NULL, guild TEXT NOT NULL, score INTEGER NOT NULL,
     PRIMARY KEY (board, member)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX rankings_by_score ON rankings (board, score DESC, member);
   CREATE INDEX rankings_by_member ON rankings (member);
   CREATE INDEX rankings_by_guild ON rankings (guild);
   -- Derived from the rankings, whose rows are added and deleted but never updated. See sql/rankings.ts.
   CREATE TABLE tallies (
     board TEXT NOT NULL, shift INTEGER NOT NULL, bucket INTEGER NOT NULL, size INTEGER NOT NULL,
     PRIMARY KEY (board, shift, bucket)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX tallies_emptied ON tallies (board) WHERE size = 0;
   CREATE TRIGGER tally AFTER INSERT ON rankings BEGIN
     INSERT INTO tallies SELECT new.board, column1, new.score >> column1, 1 FROM (VALUES (0), (8), (16), (24))
       WHERE true ON CONFLICT DO UPDATE SET size = size + 1;
   END;
   CREATE TRIGGER untally AFTER DELETE ON rankings BEGIN
     INSERT INTO tallies SELECT old.board, column1, old.score >> column1, -1 FROM (VALUES (0), (8), (16), (24))
       WHERE true ON CONFLICT DO UPDATE SET size = size - 1;
     DELETE FROM tallies WHERE size = 0;
   END;

   CREATE TABLE tasks (
     queue TEXT NOT NULL, key TEXT NOT NULL, guild TEXT NOT NULL, revision INTEGER NOT NULL, due INTEGER NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (queue, key)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX tasks_by_due ON tasks (queue, due);
   CREATE INDEX tasks_by_guild ON tasks (guild);

   -- The highest version that any deleted document had. New documents begin above it.
   CREATE TABLE retired (version INTEGER NOT NULL) STRICT;
   INSERT INTO retired VALUES (0);
   CREATE TRIGGER retire AFTER DELETE ON documents BEGIN
     UPDATE retired SET version = old.version WHERE version < old.version;
     DELETE FROM tags WHERE key = old.key;
   END;

   -- A row for each erasure of which the file may still hold traces.
   CREATE TABLE erasures (id INTEGER PRIMARY KEY) STRICT;`,

  `-- By the last part of the key, which is a member's id if the task is about something of theirs.
   CREATE INDEX tasks_by_subject ON tasks (substr(key, length(rtrim(key, replace(key, '/', ''))) + 1));`,
];

export const SCHEMA_VERSION = SQLITE_STEPS.length;

export class NewerSchema extends Error {
  constructor(found: number, known: number) {
    super(`it comes from a newer Wanderhold (schema ${found}, and this one knows ${known})`);
  }
}

/** The tables that are not derived, with the columns that both databases have. Each follows those that it refers to. */
export const TABLES = {
  documents: ['key', 'guild', 'version', 'format', 'tags', 'body'],
  tags: ['tag', 'key'],
  receipts: ['id', 'at', 'outcome', 'member'],
  accounts: ['account', 'guild', 'balance'],
  ledger: ['id', 'guild', 'at', 'source', 'target', 'amount', 'reason'],
  rankings: ['board', 'member', 'guild', 'score'],
  tasks: ['queue', 'key', 'guild', 'revision', 'due', 'attempts'],
};
