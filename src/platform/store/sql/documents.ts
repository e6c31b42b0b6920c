import type { Store } from '../store.ts';
import { type Driver, inBatches, rangeOf, rowsOf } from './driver.ts';

const RECEIPTS_AT_ONCE = 1000;

export function parseBody(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

export function documents(
  driver: Driver,
): Pick<Store, 'read' | 'version' | 'isTagged' | 'tagsOf' | 'tagged' | 'count' | 'keys' | 'receipt' | 'pruneReceipts'> {
  return {
    async read(key) {
      const [row] = await driver.read<{ version: number; format: number; body: string }>(
        'SELECT version, format, body FROM documents WHERE key = $1',
        key,
      );
      return row && { ...row, body: parseBody(row.body) };
    },
    version: async (key) =>
      (await driver.read<{ version: number }>('SELECT version FROM documents WHERE key = $1', key))[0]?.version ?? 0,
    isTagged: async (tag) => (await driver.read('SELECT 1 FROM tags WHERE tag = $1 LIMIT 1', tag)).length > 0,
    tagsOf: async (key) =>
      (await driver.read<{ tag: string }>('SELECT tag FROM tags WHERE key = $1 ORDER BY tag', key)).map(
        ({ tag }) => tag,
      ),
    tagged: (prefix) =>
      driver.read(
        `SELECT key, guild AS "guildId" FROM documents
         WHERE key IN (SELECT key FROM tags WHERE tag >= $1 AND tag < $2) ORDER BY key`,
        ...rangeOf(prefix),
      ),
    async count(prefix) {
      const sql = 'SELECT count(*) AS size FROM documents WHERE key >= $1 AND key < $2';
      return (await driver.read<{ size: number }>(sql, ...rangeOf(prefix)))[0]?.size ?? 0;
    },
    async keys(prefix) {
      const sql = 'SELECT key FROM documents WHERE key >= $1 AND key < $2 ORDER BY key';
      return (await driver.read<{ key: string }>(sql, ...rangeOf(prefix))).map(({ key }) => key);
    },
    async receipt(id) {
      const [row] = await driver.read<{ outcome: string }>('SELECT outcome FROM receipts WHERE id = $1', id);
      return row && { outcome: JSON.parse(row.outcome) ?? undefined };
    },
    pruneReceipts: (before, stopping) =>
      inBatches(
        driver,
        function* () {
          const gone = yield* rowsOf(
            `DELETE FROM receipts WHERE id IN (SELECT id FROM receipts WHERE at < $1 ORDER BY at LIMIT ${RECEIPTS_AT_ONCE})
           RETURNING 1`,
            before,
          );
          return gone.length === RECEIPTS_AT_ONCE;
        },
        stopping,
      ),
  };
}
