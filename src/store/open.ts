import { openDatabase, sqliteStore } from './sqlite.ts';
import type { Sharding, Store } from './store.ts';

export interface StoreSettings extends Sharding {
  DATABASE_PATH: string;
  DATABASE_URL?: string;
}

/** Rejects with one sentence for whoever runs the bot. */
export async function openStore(settings: StoreSettings): Promise<Store> {
  return sqliteStore(openDatabase(settings.DATABASE_PATH), settings);
}
