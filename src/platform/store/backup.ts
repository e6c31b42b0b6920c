import { existsSync, renameSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import {
  isKeptCopy,
  isSameFile,
  keptCopyOf,
  makeFolderFor,
  makeGamePrivate,
  messageOf,
  PartialFile,
  SIDE_FILES,
} from './files.ts';
import { NewerSchema, SCHEMA_VERSION, SQLITE_STEPS, TABLES } from './migrations.ts';
import {
  applySteps,
  checkIntegrity,
  copyAsItIs,
  DamagedFile,
  DURABLY,
  ForeignFile,
  gameIdOf,
  highestVersion,
  holdAlone,
  snapshot,
  versionOf,
  withFile,
} from './sqlite/connection.ts';

const NO_BACKUP = 'exists and is not an earlier backup';

/** Why a backup of the game with that id may not take this file's name, if it may not. */
function objectionTo(file: string, gameId: number): string | undefined {
  // SQLite would apply a -wal or journal file that lies here to the new backup.
  if (SIDE_FILES.some((suffix) => existsSync(file + suffix))) return 'is a database that is in use';
  if (!existsSync(file)) return undefined;
  if (!statSync(file).isFile() || isKeptCopy(file)) return NO_BACKUP;
  try {
    return withFile(file, (database) => {
      if (versionOf(database) === 0) return undefined;
      // The bot puts each database that it plays on into WAL mode, and a backup is never in it.
      if (database.pragma('journal_mode', { simple: true }) === 'wal') return "is a game's database and not a backup";
      // A backup from before games had ids has 0.
      return [0, gameId].includes(gameIdOf(database)) ? undefined : 'is a backup of another game';
    });
  } catch {
    return NO_BACKUP;
  }
}

/** Copies one moment of the database, which may be in use. Its earlier backup is replaced once the new one is checked. */
export function backUp(path: string, file: string): void {
  if (!existsSync(path)) throw new Error(`there is no database at ${path}, so check DATABASE_PATH`);
  if (['', ...SIDE_FILES].some((suffix) => isSameFile(path + suffix, file))) {
    throw new Error(`${file} is the database itself, so choose another name`);
  }
  if (file.endsWith(sep) || file.endsWith('/')) throw new Error(`${file} is a folder, so add the name of a file`);
  if (withFile(path, versionOf) === 0) throw new Error(`${path} holds no game, so check DATABASE_PATH`);
  const objection = objectionTo(file, withFile(path, gameIdOf));
  if (objection) throw new Error(`${file} ${objection}, so choose another name`);
  makeFolderFor(resolve(file));
  copyAsItIs(path, file);
}

/** Tells a running bot that its messages show another game, so that no turn runs out before it is shown again. */
const NOTE_RESTORE = `INSERT INTO main.documents (key, guild, version, format, tags, body)
  VALUES ('restore//last', '', ?, 1, '[]', ?) ON CONFLICT DO UPDATE SET body = excluded.body`;

function isDamage(error: unknown): boolean {
  if (error instanceof Sqlite.SqliteError) return /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
  return error instanceof DamagedFile || error instanceof ForeignFile;
}

/** Whether the database is sound and has today's schema, so that a bot may be running on it. */
function isPlayable(path: string): boolean {
  try {
    return withFile(path, (database) => {
      checkIntegrity(database);
      return versionOf(database) === SCHEMA_VERSION;
    });
  } catch (error) {
    if (isDamage(error) || error instanceof NewerSchema) return false;
    throw error;
  }
}

function prepare(file: string, draft: string): void {
  try {
    if (withFile(file, versionOf) === 0) throw new Error('it holds no game');
    snapshot(file, draft);
  } catch (error) {
    throw new Error(`${file} is not a sound backup (${messageOf(error)}), so name one that wanderhold backup made`);
  }
  withFile(draft, (database) => applySteps(database, SQLITE_STEPS));
}

/** One transaction, so a running bot sees the old game or the restored one, and no press falls between it and `kept`. */
function replaceRows(live: Database, draft: string, kept: string, gameId: number): void {
  live.exec(`${DURABLY}; PRAGMA secure_delete = ON`);
  live.prepare('ATTACH ? AS backup').run(draft);
  const replace = live.transaction(() => {
    copyAsItIs(live.name, kept);
    // No version is used twice, so a press that was decided before the restore conflicts.
    const highest = highestVersion(live);
    live.exec(`UPDATE backup.documents SET version = version + ${highest}`);
    for (const table of Object.keys(TABLES)) {
      const [ours, theirs] = [`SELECT * FROM main.${table}`, `SELECT * FROM backup.${table}`];
      live.exec(`DELETE FROM main.${table}; INSERT INTO main.${table} ${theirs}`);
      if (live.prepare(`${theirs} EXCEPT ${ours}`).get()) throw new Error(`the copy of ${table} differs`);
    }
    live.exec(`UPDATE main.retired SET version = ${highest}`);
    // It is now the backup's game, and may replace that game's backups.
    if (gameId !== 0) live.pragma(`main.application_id = ${gameId}`);
    live.prepare(NOTE_RESTORE).run(highest + 1, JSON.stringify({ at: Date.now() }));
  });
  replace.immediate();
}

function moveAside(path: string, kept: string): void {
  try {
    if (existsSync(path)) withFile(path, holdAlone);
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  for (const suffix of ['', ...SIDE_FILES]) if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
}

/**
 * Puts a backup in the database's place. Gives the file in which what it replaced is kept, if there was anything.
 * `prepareSaves` may change a copy of the backup before a running bot sees it. It is also given the live database, if
 * that can be read.
 */
export async function restoreFrom(
  file: string,
  path: string,
  prepareSaves: (copy: string, live?: string) => Promise<void>,
): Promise<string | undefined> {
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  if (isSameFile(file, path)) throw new Error(`${file} is the database itself, so name a backup`);
  makeFolderFor(path);
  const draft = new PartialFile(path);
  const kept = keptCopyOf(path, 'before-restore');
  try {
    prepare(file, draft.path);
    const gameId = withFile(draft.path, gameIdOf);
    const isLive = existsSync(path) && isPlayable(path);
    await prepareSaves(draft.path, isLive ? path : undefined);
    if (isLive) withFile(path, (live) => replaceRows(live, draft.path, kept, gameId));
    else {
      moveAside(path, kept);
      // From now on it is a game's database, which no backup may replace.
      withFile(draft.path, (database) => database.pragma('journal_mode = WAL'));
      draft.publish();
    }
    makeGamePrivate(path);
    return existsSync(kept) ? kept : undefined;
  } finally {
    draft.discard();
  }
}
