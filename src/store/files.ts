import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** What SQLite adds to a database's name for the files that belong to it. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** An empty file beside another, which only its owner can read. It takes the other's place whole, or not at all. */
export class Draft {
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
  const draft = new Draft(file);
  try {
    write(draft.path);
    draft.publish();
  } finally {
    draft.discard();
  }
}

/** A new name beside the database, such as `wanderhold.before-restore.20300101T120000.000Z.db`. */
export function keepsakeOf(path: string, occasion: string): string {
  return `${path.replace(/\.db$/, '')}.${occasion}.${new Date().toISOString().replace(/[-:]/g, '')}.db`;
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
