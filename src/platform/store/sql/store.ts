import { NO_SERVER, type Queue, type Sharding, type Store } from '../store.ts';
import { type Driver, inBatches, rangeOf, rowsOf } from './driver.ts';
import { erasure } from './erasure.ts';
import { ledger } from './ledger.ts';
import { rankings } from './rankings.ts';

/** The store, written once for both databases. */
export function sqlStore(driver: Driver, sharding: Sharding): Store {
  return {
    ...documents(driver),
    ...ledger(driver),
    ...rankings(driver),
    ...tasks(driver, sharding),
    ...erasure(driver),
    commit: driver.commit,
    pruneUpgradeCopies: driver.pruneUpgradeCopies,
    close: driver.close,
  };
}

const RECEIPTS_AT_ONCE = 1000;

export function parseBody(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

function documents(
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

function tasks(
  driver: Driver,
  { SHARDS, SHARD_COUNT }: Sharding,
): Pick<Store, 'claim' | 'hasten' | 'claimOnly' | 'isQueued' | 'finish' | 'queueLengths'> {
  const { guildNumber, skipLocked } = driver.dialect;
  const ours = SHARDS && SHARD_COUNT ? `AND (${guildNumber} >> 22) % ${SHARD_COUNT} IN (${SHARDS.join()})` : '';
  const served = `$3 = '' OR guild = '${NO_SERVER}' OR EXISTS (SELECT 1 FROM tags WHERE tag = $3 || tasks.guild)`;
  let servedTag = '';

  function isOurs(kinds: string[] | undefined): string {
    const ofKinds = kinds ? `AND (${kinds.map((kind) => `key LIKE '${kind}/%'`).join(' OR ')})` : '';
    return `queue = $1 ${ofKinds} ${ours} AND (${served})`;
  }

  async function lengthOf(queue: Queue, now: number): Promise<{ all: number; due: number }> {
    const sql = 'SELECT count(*) AS "all", count(*) FILTER (WHERE due <= $2) AS due FROM tasks WHERE queue = $1';
    return (await driver.read<{ all: number; due: number }>(sql, queue, now))[0] ?? { all: 0, due: 0 };
  }

  return {
    async claim(queue, now, retryAt, limit, kinds) {
      const due = `SELECT key FROM tasks WHERE due <= $2 AND ${isOurs(kinds)} ORDER BY due`;
      // Looks first, so that an idle poll takes no write lock.
      if ((await driver.read(`${due} LIMIT 1`, queue, now, servedTag)).length === 0) return [];
      return driver.write(
        `WITH taken AS MATERIALIZED (${due} LIMIT $5 ${skipLocked})
         UPDATE tasks SET due = $4, attempts = attempts + 1 WHERE queue = $1 AND key IN (SELECT key FROM taken)
         RETURNING queue, key, guild AS "guildId", revision, due, attempts`,
        queue,
        now,
        servedTag,
        retryAt,
        limit,
      );
    },
    async hasten(queue, { byMs, notBefore }, kinds) {
      await driver.write(
        `UPDATE tasks SET due = CASE WHEN due - $4 > $2 THEN due - $4 ELSE $2 END WHERE due > $2 AND ${isOurs(kinds)}`,
        queue,
        notBefore,
        servedTag,
        byMs,
      );
    },
    claimOnly(tagPrefix) {
      servedTag = tagPrefix;
    },
    async isQueued({ queue, key, revision }) {
      const sql = 'SELECT 1 FROM tasks WHERE queue = $1 AND key = $2 AND revision <= $3';
      return (await driver.read(sql, queue, key, revision)).length > 0;
    },
    async finish({ queue, key, revision }) {
      await driver.write('DELETE FROM tasks WHERE queue = $1 AND key = $2 AND revision <= $3', queue, key, revision);
    },
    queueLengths: async (now) => ({
      deadlines: await lengthOf('deadlines', now),
      outbox: await lengthOf('outbox', now),
      announcements: await lengthOf('announcements', now),
    }),
  };
}
