import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from './files.ts';
import type { StoreSettings } from './open.ts';
import { parseBody } from './sql/store.ts';
import { versionOf, withFile } from './sqlite/connection.ts';
import type { StoredDocument } from './store.ts';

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

type Row = StoredDocument & { key: string; body: string };

const EVERY_DOCUMENT = 'SELECT key, version, format, body FROM documents ORDER BY key';
const ROWS_AT_ONCE = 500;

/** Shows every document of a database that exists, as of one moment. It holds up no press. */
export async function visitDocuments(
  { DATABASE_PATH, DATABASE_URL }: StoreSettings,
  visit: (key: string, stored: StoredDocument) => void,
): Promise<void> {
  const show = (row: Row): void => visit(row.key, { ...row, body: parseBody(row.body) });
  if (!DATABASE_URL) {
    return withFile(DATABASE_PATH, (database) => {
      if (versionOf(database) > 0) for (const row of database.prepare<[], Row>(EVERY_DOCUMENT).iterate()) show(row);
    });
  }
  const { withClient } = await import('./postgres/connection.ts');
  await withClient(DATABASE_URL, async (client) => {
    await client.query(`BEGIN READ ONLY; DECLARE every CURSOR FOR ${EVERY_DOCUMENT}`);
    for (let isMore = true; isMore; ) {
      const { rows } = await client.query<Row>(`FETCH ${ROWS_AT_ONCE} FROM every`);
      for (const row of rows) show(row);
      isMore = rows.length > 0;
    }
  });
}
