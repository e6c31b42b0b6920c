import type { Database } from 'better-sqlite3';

/** Step n takes the schema from version n to n + 1. A released step is never edited: add another. */
const STEPS = [
  `CREATE TABLE documents (
     key TEXT PRIMARY KEY, guild TEXT NOT NULL, version INTEGER NOT NULL, format INTEGER NOT NULL,
     tags TEXT NOT NULL, body TEXT NOT NULL
   ) STRICT;
   CREATE INDEX documents_by_guild ON documents (guild);
   CREATE TABLE tags (tag TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (tag, key)) STRICT, WITHOUT ROWID;
   CREATE INDEX tags_by_key ON tags (key);

   CREATE TABLE receipts (id TEXT PRIMARY KEY, at INTEGER NOT NULL, outcome TEXT NOT NULL) STRICT, WITHOUT ROWID;

   CREATE TABLE accounts (
     account TEXT PRIMARY KEY, guild TEXT NOT NULL, balance INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE ledger (
     id INTEGER PRIMARY KEY, guild TEXT NOT NULL, at INTEGER NOT NULL, source TEXT NOT NULL, target TEXT NOT NULL,
     amount INTEGER NOT NULL CHECK (amount > 0), reason TEXT NOT NULL
   ) STRICT;

   CREATE TABLE rankings (
     board TEXT NOT NULL, member TEXT NOT NULL, guild TEXT NOT NULL, score INTEGER NOT NULL,
     PRIMARY KEY (board, member)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX rankings_by_score ON rankings (board, score DESC, member);

   CREATE TABLE tasks (
     queue TEXT NOT NULL, key TEXT NOT NULL, guild TEXT NOT NULL, revision INTEGER NOT NULL, due INTEGER NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (queue, key)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX tasks_by_due ON tasks (queue, due);

   -- The highest version that any deleted document had. New documents begin above it.
   CREATE TABLE retired (version INTEGER NOT NULL) STRICT;
   INSERT INTO retired VALUES (0);`,
];

export const SCHEMA_VERSION = STEPS.length;

function versionOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

/** Throws, before anything is written, if the database is a newer release's. */
export function refuseIfNewer(database: Database): void {
  const version = versionOf(database);
  if (version > SCHEMA_VERSION) {
    throw new Error(`it comes from a newer Wanderhold (schema ${version}, and this one knows ${SCHEMA_VERSION})`);
  }
}

export function migrate(database: Database): void {
  const upgrade = database.transaction(() => {
    // Another process may have upgraded it while this one waited for the lock.
    refuseIfNewer(database);
    for (const step of STEPS.slice(versionOf(database))) database.exec(step);
    database.pragma(`user_version = ${SCHEMA_VERSION}`);
  });
  if (versionOf(database) < SCHEMA_VERSION) upgrade.immediate();
}
