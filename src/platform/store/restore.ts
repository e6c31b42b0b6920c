import { existsSync, renameSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { Draft, isSameFile, keptCopyOf, makeFolderFor, makeGamePrivate, messageOf, SIDE_FILES } from './files.ts';
import { NewerSchema, SCHEMA_VERSION, STEPS } from './migrations.ts';
import { TABLES } from './sql/tables.ts';
import { checkIntegrity, copyAsItIs, DamagedFile, DURABLY, holdAlone, snapshot, withFile } from './sqlite/copy.ts';
import { applySteps, ForeignFile, gameIdOf, highestVersion, versionOf } from './sqlite/schema.ts';

/** Tells a running bot that its messages show another game, so that no turn runs out before it is shown again. */
const NOTE_RESTORE = `INSERT INTO main.documents (key, guild, version, format, tags, body)
  VALUES ('restore//last', '', ?, 1, '[]', ?) ON CONFLICT DO UPDATE SET body = excluded.body`;

function isDamage(error: unknown): boolean {
  if (error instanceof Sqlite.SqliteError) return /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
  return error instanceof DamagedFile || error instanceof ForeignFile;
}

/** Whether this release could be running on it. */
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
  withFile(draft, (database) => applySteps(database, STEPS));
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
 * `upgradeSaves` is given a copy of the backup first, as a running bot would take older saves for damaged ones.
 */
export async function restoreFrom(
  file: string,
  path: string,
  upgradeSaves: (copy: string) => Promise<void>,
): Promise<string | undefined> {
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  if (isSameFile(file, path)) throw new Error(`${file} is the database itself, so name a backup`);
  makeFolderFor(path);
  const draft = new Draft(path);
  const kept = keptCopyOf(path, 'before-restore');
  try {
    prepare(file, draft.path);
    const gameId = withFile(draft.path, gameIdOf);
    await upgradeSaves(draft.path);
    if (existsSync(path) && isPlayable(path)) withFile(path, (live) => replaceRows(live, draft.path, kept, gameId));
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
