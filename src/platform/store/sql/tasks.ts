import { NO_SERVER, type Queue, type Sharding, type Store } from '../store.ts';
import type { Driver } from './driver.ts';

export function tasks(
  driver: Driver,
  { SHARDS, SHARD_COUNT }: Sharding,
): Pick<Store, 'claim' | 'hasten' | 'claimOnly' | 'finish' | 'queueLengths'> {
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
