import { constants } from 'node:fs';
import { copyFile, lstat, mkdir, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { LIBRARY_FILE } from '../maps/read/story/paths.ts';
import { dataPath } from '../platform/runtime/data-path.ts';

/** Writes all of the starter adventure or, if any of its files is there already, none of it. */
export async function writeStarter(folder: string): Promise<void> {
  const starter = (await readdir(dataPath('starter'))).sort().map((name) => dataPath('starter', name));
  const copies = [...starter, dataPath(LIBRARY_FILE)].map((from) => ({ from, to: join(folder, basename(from)) }));
  for (const { to } of copies) {
    if (await lstat(to).catch(() => undefined))
      throw new Error(`${to} exists, so nothing was written. Choose a new or an empty folder.`);
  }
  try {
    await mkdir(folder, { recursive: true });
    for (const { from, to } of copies) await copyFile(from, to, constants.COPYFILE_EXCL);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`The adventure cannot be written to ${folder} (${code}). Choose a folder that you may write to.`);
  }
  const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(copies.map(({ to }) => `Wrote ${to}`).join('\n'));
  console.log(`\nPlay it:   wanderhold map play ${quoted}\nCheck it:  wanderhold map check ${quoted}`);
  console.log('To publish it, zip the folder and upload the zip with /map load.');
}
