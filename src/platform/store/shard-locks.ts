// Keeps a second process off the shards that one is serving. The locks are the operating system's or PostgreSQL's, so
// they end with the process, however it ends, and a restart never has to clear one.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import type { StoreSettings } from './open.ts';
import { LOCK_WAIT_MS, type Shard, type ShardLocks } from './sql/driver.ts';
import { isBusy } from './sqlite/connection.ts';

/** One empty file for each shard, in a folder beside the database. They are never deleted, as that could race. */
function fileLocks(path: string, bot: number): ShardLocks {
  const folder = `${realpathSync(path)}.locks`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const held: Database[] = [];

  // Node cannot lock a file, and SQLite can.
  function lock({ id, count }: Shard, timeout: number): Database | undefined {
    const file = join(folder, `${bot}-${id}-of-${count}`);
    if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
    const database = new Sqlite(file, { timeout });
    try {
      return database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    } catch (error) {
      database.close();
      if (isBusy(error)) return undefined;
      throw error;
    }
  }

  return {
    async take(shards) {
      for (const shard of shards) {
        const database = lock(shard, LOCK_WAIT_MS);
        if (!database) return false;
        held.push(database);
      }
      return true;
    },
    takenUnderOtherCounts: async (ownCount) =>
      readdirSync(folder).flatMap((name) => {
        const [, id, count] = name.match(`^${bot}-(\\d+)-of-(\\d+)$`) ?? [];
        const shard = { id: Number(id), count: Number(count) };
        return id === undefined || shard.count === ownCount || lock(shard, 0)?.close() ? [] : [shard];
      }),
    async close() {
      for (const database of held) database.close();
    },
  };
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Whether some server falls to both shards. */
function overlap(one: Shard, other: Shard): boolean {
  return (one.id - other.id) % greatestCommonDivisor(one.count, other.count) === 0;
}

/**
 * Locks this process's shards in a database that is open already, and gives the way to unlock them. Rejects with one
 * sentence if they are taken. Each token has locks of its own, and so has the playground, which has none.
 */
export async function lockShards(settings: StoreSettings & { DISCORD_TOKEN?: string }): Promise<() => Promise<void>> {
  const { DATABASE_PATH, DATABASE_URL, DISCORD_TOKEN = '', SHARDS = [0], SHARD_COUNT: count = 1 } = settings;
  const bot = createHash('sha256').update(DISCORD_TOKEN).digest().readUInt32BE() >>> 1;
  const shards = SHARDS.map((id) => ({ id, count }));
  const locks = DATABASE_URL
    ? (await import('./postgres/locks.ts')).postgresLocks(DATABASE_URL, bot)
    : fileLocks(DATABASE_PATH, bot);
  try {
    const isAlone =
      (await locks.take(shards)) &&
      !(await locks.takenUnderOtherCounts(count)).some((other) => shards.some((own) => overlap(own, other)));
    if (isAlone) return locks.close;
    throw new Error(
      DISCORD_TOKEN
        ? 'Another process is running this bot on the same shards, so stop that one first, or give all the same SHARD_COUNT and each its own SHARDS.'
        : 'Another playground is running on this database, so use that one, stop it, or set DATABASE_PATH to another file.',
    );
  } catch (error) {
    await locks.close();
    throw error;
  }
}
