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

/** For people to read. It holds no password. */
export async function nameOfStore({ DATABASE_PATH, DATABASE_URL }: StoreSettings): Promise<string> {
  return DATABASE_URL ? (await import('./postgres/connection.ts')).nameOf(DATABASE_URL) : DATABASE_PATH;
}
