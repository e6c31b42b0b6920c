import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import type { Words } from '../content/catalogue.ts';
import { findingText } from '../features/uploads/index.ts';
import { MAX_FILE_BYTES, MAX_ZIP_FILES } from '../maps/limits.ts';
import type { Problem } from '../maps/problems.ts';
import { storyFormatOf } from '../maps/read/story/detect.ts';
import { isClutter } from '../maps/read/story/paths.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'you may not read it',
};

/** The bytes that the reader takes for a file or a folder. A folder is zipped, as its author would zip it to upload it. */
export async function readMapPath(path: string): Promise<Buffer> {
  try {
    if ((await stat(path)).isDirectory()) return await zipFolder(path);
    const bytes = await readUpToLimit(path);
    // A story that is only prose so far is known by nothing but its name, which a zip keeps.
    const isProse = /\.ink$/i.test(path) && !storyFormatOf(bytes, []);
    return isProse ? Buffer.from(zipSync({ [basename(path)]: bytes }, { level: 0 })) : bytes;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(
      `${path} cannot be read: ${REASONS[code] ?? message}. Give the path of a map file, a story, a zip or a folder.`,
    );
  }
}

/** Reads one byte past the limit at most: enough for the reader to refuse the file, whatever its size. */
function readUpToLimit(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
}

/** Links are not followed, so nothing outside the folder is read. */
async function* filesIn(folder: string, below = ''): AsyncGenerator<string> {
  for (const entry of await readdir(join(folder, below), { withFileTypes: true })) {
    const path = below + entry.name;
    if (isClutter(path)) continue;
    if (entry.isDirectory()) yield* filesIn(folder, `${path}/`);
    else if (entry.isFile()) yield path;
  }
}

/** Stops just past a limit, and leaves the refusal to the reader. */
async function zipFolder(folder: string): Promise<Buffer> {
  const files: [string, Buffer][] = [];
  let size = 0;
  for await (const path of filesIn(folder)) {
    const bytes = await readUpToLimit(join(folder, path));
    size += bytes.length;
    if (files.push([path, bytes]) > MAX_ZIP_FILES || size > MAX_FILE_BYTES) break;
  }
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

/** Text from a file, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

export function printProblems(words: Words, problems: Problem[]): void {
  for (const problem of problems) console.error(`${problem.severity}: ${printable(findingText(words, problem))}`);
}
