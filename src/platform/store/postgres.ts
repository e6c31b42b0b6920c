import { cannotOpen, NOT_OWNER, nameOf, withClient } from './postgres/connection.ts';
import { postgresDriver } from './postgres/driver.ts';
import { POSTGRES_STEPS, upgrade, versionIn } from './postgres/schema.ts';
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

const MAY_WRITE = `SELECT current_setting('transaction_read_only') = 'off'
  AND coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS allowed`;

export async function inspectPostgres(url: string): Promise<{ where: string; exists: boolean }> {
  try {
    return await withClient(url, async (client) => {
      const { allowed } = (await client.query(MAY_WRITE)).rows[0];
      if (!allowed) throw new Error(NOT_OWNER);
      return { where: nameOf(url), exists: (await versionIn(client)) > 0 };
    });
  } catch (error) {
    throw cannotOpen(url, error);
  }
}
