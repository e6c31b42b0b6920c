import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Words } from '../content/catalogue.ts';
import { findingText } from '../features/uploads/index.ts';
import { MAX_FILE_BYTES } from '../maps/limits.ts';
import type { Problem } from '../maps/problems.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** Reads one byte past the limit at most: enough for the reader to refuse the file, whatever its size. */
export async function readMapFile(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${path} cannot be read: ${REASONS[code] ?? message}. Give the path of a map file.`);
  }
}

/** Text from a file, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

export function printProblems(words: Words, problems: Problem[]): void {
  for (const problem of problems) console.error(`${problem.severity}: ${printable(findingText(words, problem))}`);
}
