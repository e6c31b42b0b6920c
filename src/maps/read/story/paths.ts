import { posix } from 'node:path';

export const PICTURE_ENDING = /\.(?:png|jpe?g|webp)$/i;
/** The bot's own file, of which an author's folder holds a copy for the editor. */
export const LIBRARY_FILE = 'wanderhold.ink';

/** A path as it is compared: authors' computers differ in slashes, capitals and how they spell an accent. */
export function foldPath(path: string): string {
  return posix.normalize(path.trim().replaceAll('\\', '/')).normalize().toLowerCase();
}

export function fileNameOf(path: string): string {
  return posix.basename(foldPath(path));
}

/** What a story calls the map in a file. */
export function mapNameOf(path: string): string {
  return posix.parse(foldPath(path)).name.trim();
}

/** A picture's path or the name in its tag, without an ending or a way out of the folder. */
export function pictureStem(name: string): string {
  return foldPath(name)
    .replace(PICTURE_ENDING, '')
    .replace(/^(?:\.*\/)+/, '');
}

/** The folders that all the paths lie in, with a slash after each. */
export function commonFolder(paths: readonly string[]): string {
  let folder = paths[0]?.replace(/[^/]*$/, '') ?? '';
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder;
}

/** Files that people and their computers leave in a folder without meaning to share them. */
export function isClutter(path: string): boolean {
  return /(?:^|\/)(?:\.[^/]|~\$|(?:__macosx|node_modules|(?:eh)?thumbs\.db|desktop\.ini)(?:\/|$))|~$/i.test(path);
}
