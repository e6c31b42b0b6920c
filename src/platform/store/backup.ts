import { existsSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { isKeptCopy, isSameFile, makeFolderFor, SIDE_FILES } from './files.ts';
import { copyAsItIs, withFile } from './sqlite/copy.ts';
import { gameIdOf, versionOf } from './sqlite/schema.ts';

const NO_BACKUP = 'exists and is not an earlier backup';

/** Why a backup of the game with that id may not take this file's name, if it may not. */
function objectionTo(file: string, gameId: number): string | undefined {
  // SQLite would apply these to whatever took the name.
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
