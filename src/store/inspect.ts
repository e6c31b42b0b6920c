import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from './files.ts';
import type { StoreSettings } from './open.ts';
import { withFile } from './sqlite/copy.ts';
import { versionOf } from './sqlite/schema.ts';

interface Whereabouts {
  where: string;
  exists: boolean;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function inspectFile(path: string): void {
  accessSync(path, constants.R_OK | constants.W_OK);
  withFile(path, (database) => {
    versionOf(database);
    if (database.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new Error('it is damaged');
  });
}

/** Finds out whether the bot could use its database, without making or upgrading it. Rejects with one sentence. */
export async function inspectStore({ DATABASE_PATH: where, DATABASE_URL }: StoreSettings): Promise<Whereabouts> {
  if (DATABASE_URL) return (await import('./postgres.ts')).inspectPostgres(DATABASE_URL);
  const exists = existsSync(where);
  try {
    // SQLite makes files of its own beside the database.
    accessSync(`${nearestExisting(dirname(where))}/.`, constants.W_OK);
    if (exists) inspectFile(where);
  } catch (cause) {
    const reason = messageOf(cause);
    throw new Error(
      `The database ${where} cannot be used (${reason}), so mend that, put a backup in its place with wanderhold restore, or change DATABASE_PATH.`,
      {
        cause,
      },
    );
  }
  return { where, exists };
}
