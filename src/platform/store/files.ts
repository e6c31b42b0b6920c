import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** What SQLite adds to a database's name for the files that belong to it. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

export function makeFolderFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
}

/** If every user has rights to the file, leaves only its owner's. Rights that were given to a group alone stay. */
export function makePrivate(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || (stats.mode & 0o007) === 0) return;
  try {
    chmodSync(file, stats.mode & 0o700);
  } catch {
    // It is another user's, or its disk has no such rights. Neither is a reason to stop the game.
  }
}

/** Makes an empty file if there is none. SQLite gives its side files the rights that it finds on this one. */
export function ensurePrivateFile(path: string): void {
  makeFolderFor(path);
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** An empty file beside another, which only its owner can read. It takes the other's place whole, or not at all. */
export class PartialFile {
  readonly path: string;
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
    this.path = `${file}.${randomBytes(4).toString('hex')}.partial`;
    writeFileSync(this.path, '', { flag: 'wx', mode: 0o600 });
  }

  publish(): void {
    sync(this.path, 'r+');
    renameSync(this.path, this.#file);
    if (process.platform !== 'win32') sync(dirname(this.#file), 'r');
  }

  discard(): void {
    for (const suffix of ['', ...SIDE_FILES]) rmSync(this.path + suffix, { force: true });
  }
}

export function writeWhole(file: string, write: (draft: string) => void): void {
  const draft = new PartialFile(file);
  try {
    write(draft.path);
    draft.publish();
  } finally {
    draft.discard();
  }
}

/** A new name beside the database, such as `wanderhold.before-restore.20300101T120000.000Z.db`. */
export function keptCopyOf(path: string, occasion: 'before-restore' | `schema-${number}`): string {
  return `${path.replace(/\.db$/, '')}.${occasion}.${new Date().toISOString().replace(/[-:]/g, '')}.db`;
}

const KEPT_COPY = /\.(before-restore|schema-\d+)\.\d{8}T[\d.]+Z\.db$/;

export function isKeptCopy(file: string): boolean {
  return KEPT_COPY.test(file);
}

/** The copies that restores and upgrades have left beside the database. */
function keptCopiesOf(path: string): string[] {
  const stem = basename(path).replace(/\.db$/, '');
  return readdirSync(dirname(path))
    .filter((name) => isKeptCopy(name) && name.replace(KEPT_COPY, '') === stem)
    .map((name) => join(dirname(path), name));
}

/** Deletes the copies that upgrades made before then. One that is open, or was written to later, stays. */
export function removeUpgradeCopies(path: string, before: number): void {
  for (const file of keptCopiesOf(path)) {
    const isOpen = SIDE_FILES.some((suffix) => existsSync(file + suffix));
    if (file.match(KEPT_COPY)?.[1] !== 'before-restore' && !isOpen && statSync(file).mtimeMs < before) rmSync(file);
  }
}

/** Applies `makePrivate` to the database and the copies beside it, each with its side files. */
export function makeGamePrivate(path: string): void {
  for (const file of [realpathSync(path), ...keptCopiesOf(path)]) {
    for (const suffix of ['', ...SIDE_FILES]) makePrivate(file + suffix);
  }
}

export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a && b ? a.dev === b.dev && a.ino === b.ino : resolve(one) === resolve(other);
}

export function messageOf(error: unknown): string {
  // A host with several addresses fails once for each, and the whole has no message.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
