import { openDatabase, sqliteStore } from './sqlite.ts';
import type { Store } from './store.ts';

export interface StoreSettings {
  DATABASE_PATH: string;
  DATABASE_URL?: string;
  /** The shards that this process serves. It claims only their servers' tasks; those of no server go to shard 0. */
  SHARDS?: number[];
  SHARD_COUNT?: number;
}

/** Rejects with one sentence for whoever runs the bot. */
export async function openStore(settings: StoreSettings): Promise<Store> {
  return sqliteStore(openDatabase(settings.DATABASE_PATH));
}
