import { existsSync } from 'node:fs';
import { versionOf, withFile } from './sqlite/connection.ts';
import { openDatabase, sqliteStore } from './sqlite.ts';
import type { Sharding, Store } from './store.ts';

export interface StoreSettings extends Sharding {
  DATABASE_PATH: string;
  DATABASE_URL?: string;
}

/** Rejects with one sentence for whoever runs the bot. */
export async function openStore(settings: StoreSettings): Promise<Store> {
  if (settings.DATABASE_URL) return (await import('./postgres.ts')).openPostgres(settings.DATABASE_URL, settings);
  return sqliteStore(openDatabase(settings.DATABASE_PATH), settings);
}

/** Where the game is saved, for people to read. It holds no password. */
export async function nameOfStore({ DATABASE_PATH, DATABASE_URL }: StoreSettings): Promise<string> {
  return DATABASE_URL ? (await import('./postgres/connection.ts')).nameOfPostgres(DATABASE_URL) : DATABASE_PATH;
}

/** The file that says where a SQLite database was copied to. It lies beside it, so that the database stays as it was. */
export function movedNoteOf(path: string): string {
  return `${path}.migrated`;
}

/** Makes and changes nothing. Throws if the file cannot be read as a database of ours. */
export function holdsGame(path: string): boolean {
  return (
    existsSync(path) &&
    withFile(path, (database) => versionOf(database) > 0 && !!database.prepare('SELECT 1 FROM documents').get())
  );
}

function isLeftBehind(path: string): boolean {
  try {
    return !existsSync(movedNoteOf(path)) && holdsGame(path);
  } catch {
    // The bot is on PostgreSQL, so a file that cannot be read is in nobody's way.
    return false;
  }
}

/** Settings that work, but are likely to split one game between two databases. One sentence for each. */
export function cautionsAbout({ DATABASE_PATH: path, DATABASE_URL, SHARDS, SHARD_COUNT }: StoreSettings): string[] {
  if (DATABASE_URL) {
    const advice =
      'stop the bot and run wanderhold migrate before anyone plays, or move the file away if it is not wanted';
    return isLeftBehind(path) ? [`The game in ${path} has not been copied to PostgreSQL, so ${advice}.`] : [];
  }
  const note = movedNoteOf(path);
  const isShared = SHARDS !== undefined && SHARDS.length !== SHARD_COUNT;
  return [
    existsSync(note) &&
      `The game in ${path} was copied to PostgreSQL, so set DATABASE_URL, or delete ${note} to go on with the old game.`,
    isShared && 'This process has only some of the shards, so give them all one PostgreSQL in DATABASE_URL.',
  ].filter((caution) => caution !== false);
}
