// PostgreSQL's advisory locks. Each here has a key of two numbers, and so never clashes with a commit's, which has one.

import pg from 'pg';
import { LOCK_WAIT_MS, type Shard, type ShardLocks } from '../sql/driver.ts';
import { cannotOpen, codeOf, connectionTo, ignoreLoss } from './connection.ts';

const OURS = 0x57_48_4c_44;

// These three end with their transaction.
export const HOLD_SCRIPTS = `SELECT pg_advisory_xact_lock(${OURS}, 1)`;
/** Waits for the commits under way in every process, and keeps new ones waiting. */
export const HOLD_COMMITS = `SELECT pg_advisory_xact_lock(${OURS}, 2)`;
export const JOIN_COMMITS = `pg_advisory_xact_lock_shared(${OURS}, 2)`;

const LOCK_TIMED_OUT = '55P03';
const RETAKE_MS = 1000;
/** A shard's lock is numbered `count * SPAN + id`. */
const SPAN = 65_536;
/** With these, the server drops the locks of a machine that has lost its power after 25 s, and not two hours. */
const NOTICE_LOSS = 'SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3';

const UNDER_OTHER_COUNTS = `SELECT objid::int % ${SPAN} AS id, objid::int / ${SPAN} AS count FROM pg_locks
  WHERE locktype = 'advisory' AND objsubid = 2 AND classid = $1 AND objid::int / ${SPAN} <> $2
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

/** Shards are locked on a connection of their own. If it is lost, they are locked again as soon as that can be done. */
export function postgresLocks(url: string, bot: number): ShardLocks {
  let client: pg.Client;
  let retake: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function connectAndLock(shards: Shard[]): Promise<void> {
    client = new pg.Client({ ...connectionTo(url), lock_timeout: LOCK_WAIT_MS }).on('error', ignoreLoss);
    client.once('end', () => {
      if (!isClosed) retake = setTimeout(() => connectAndLock(shards).catch(() => client.end()), RETAKE_MS);
    });
    await client.connect();
    await client.query(NOTICE_LOSS);
    const numbers = shards.map(({ id, count }) => count * SPAN + id);
    await client.query('SELECT pg_advisory_lock($1, number) FROM unnest($2::int[]) AS number', [bot, numbers]);
  }

  return {
    async take(shards) {
      try {
        await connectAndLock(shards);
        return true;
      } catch (error) {
        if (codeOf(error) === LOCK_TIMED_OUT) return false;
        throw cannotOpen(url, error);
      }
    },
    takenUnderOtherCounts: async (count) => (await client.query<Shard>(UNDER_OTHER_COUNTS, [bot, count])).rows,
    async close() {
      isClosed = true;
      clearTimeout(retake);
      await client.end();
    },
  };
}
