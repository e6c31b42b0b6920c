import { cannotOpen, withClient } from './postgres/connection.ts';
import { postgresDriver } from './postgres/driver.ts';
import { POSTGRES_STEPS, upgrade } from './postgres/schema.ts';
import { sqlStore } from './sql/store.ts';
import type { Sharding, Store } from './store.ts';

/** Makes the tables as needed. The database itself has to exist. */
export async function openPostgres(url: string, sharding: Sharding = {}, steps = POSTGRES_STEPS): Promise<Store> {
  try {
    await withClient(url, (client) => upgrade(client, steps));
  } catch (error) {
    throw cannotOpen(url, error);
  }
  return sqlStore(postgresDriver(url), sharding);
}
