import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';

/**
 * Notepad and PowerShell save UTF-16, and mark it in the first two bytes. Older encodings are not guessed with chardet,
 * because one wrong letter in the database's path would begin an empty game.
 */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

function readText(file: string): string {
  try {
    // Python's tools, and Docker when it mounts a missing file, make a folder of that name.
    return statSync(file, { throwIfNoEntry: false })?.isDirectory() === false ? decode(readFileSync(file)) : '';
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`${file} cannot be read (${code}), so give the user that runs the bot access to it.`, { cause });
  }
}

/** dotenv ends a bare value at any `#` and a shell does not, so a path or a password could be meant either way. */
const HASH_IN_DATABASE = /^[ \t]*(?:export[ \t]+)?(DATABASE_(?:PATH|URL))[ \t]*=[ \t]*[^\s'"`#][^#\r\n]*(?<!\s)#/im;

/** The settings in a `.env` file, or none if there is no such file. */
export function readEnvFile(file: string): Record<string, string> {
  const text = readText(file);
  const unclear = text.match(HASH_IN_DATABASE)?.[1];
  if (unclear) throw new Error(`${unclear} in .env holds a #, so quote the value, or put a space before a comment.`);
  const saved = Object.entries(parse(text));
  return Object.fromEntries(saved.map(([name, value]) => [name.toUpperCase(), value]));
}
