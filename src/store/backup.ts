import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { isSameFile, SIDE_FILES } from './files.ts';
import { copyAsItIs, withFile } from './sqlite/copy.ts';
import { versionOf } from './sqlite/schema.ts';

/** A database with side files is in use, and they would be applied to whatever took its name. */
function isReplaceable(file: string): boolean {
  if (SIDE_FILES.some((suffix) => existsSync(file + suffix))) return false;
  if (!existsSync(file)) return true;
  try {
    return statSync(file).isFile() && withFile(file, versionOf) >= 0;
  } catch {
    return false;
  }
}

/** Copies one moment of the database, which may be in use. An earlier backup is replaced once the new one is checked. */
export function backUp(path: string, file: string): void {
  if (!existsSync(path)) throw new Error(`there is no database at ${path}, so check DATABASE_PATH`);
  if (['', ...SIDE_FILES].some((suffix) => isSameFile(path + suffix, file))) {
    throw new Error(`${file} is the database itself, so choose another name`);
  }
  if (file.endsWith(sep) || file.endsWith('/')) throw new Error(`${file} is a folder, so add the name of a file`);
  if (!isReplaceable(file)) throw new Error(`${file} exists and is not an earlier backup, so choose another name`);
  if (withFile(path, versionOf) === 0) throw new Error(`${path} holds no game, so check DATABASE_PATH`);
  mkdirSync(dirname(resolve(file)), { recursive: true });
  copyAsItIs(path, file);
}
