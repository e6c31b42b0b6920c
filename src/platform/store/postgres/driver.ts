import pg from 'pg';
import { type Dialect, type Driver, LOCK_WAIT_MS, type Script, type Statement } from '../sql/driver.ts';
import { MINT, NO_SERVER } from '../store.ts';
import { describeCommit, OVERDRAWN } from './commit.ts';
import { connectionTo, ignoreLoss } from './connection.ts';
import { codeOf, translated } from './failures.ts';
import { HOLD_COMMITS, HOLD_SCRIPTS } from './locks.ts';
import { OLD_COPIES } from './schema.ts';

const CONNECTIONS = 10;
const STATEMENT_MS = 10_000;
const DEADLOCK = '40P01';

const DIALECT: Dialect = {
  guildNumber: "(CASE WHEN guild ~ '^[0-9]{1,19}$' THEN least(guild::numeric, 9223372036854775807)::bigint ELSE 0 END)",
  skipLocked: 'FOR UPDATE SKIP LOCKED',
  creditMint: `INSERT INTO accounts (account, guild, balance) VALUES ('${MINT}', '${NO_SERVER}', $1)
               ON CONFLICT (account, slot) DO UPDATE SET balance = accounts.balance + excluded.balance`,
  beginErasure: HOLD_COMMITS,
};

async function execute<Row>(on: pg.Pool | pg.PoolClient, [sql, ...values]: Statement): Promise<Row[]> {
  // PostgreSQL refuses a NUL in text, and a player can type one into a name that is looked up.
  const safe = values.map((value) => (typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value));
  try {
    return (await on.query(sql, safe)).rows;
  } catch (error) {
    throw translated(error);
  }
}

async function play<Result>(client: pg.PoolClient, script: Script<Result>): Promise<Result> {
  await execute(client, [`BEGIN; ${HOLD_SCRIPTS}`]);
  let step = script.next();
  while (!step.done) step = script.next(await execute(client, step.value));
  await execute(client, ['COMMIT']);
  return step.value;
}

export function postgresDriver(url: string): Driver {
  const pool = new pg.Pool({
    ...connectionTo(url),
    max: CONNECTIONS,
    lock_timeout: LOCK_WAIT_MS,
    statement_timeout: STATEMENT_MS,
    idle_in_transaction_session_timeout: STATEMENT_MS,
    // For a server that has vanished, and so enforces nothing.
    query_timeout: STATEMENT_MS + LOCK_WAIT_MS,
  });
  pool.on('error', ignoreLoss).on('connect', (client) => client.on('error', ignoreLoss));

  async function withConnection<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    const client = await pool.connect().catch((error: unknown) => Promise.reject(translated(error)));
    let isSound = false;
    try {
      const result = await work(client);
      isSound = true;
      return result;
    } finally {
      // Closing the connection undoes whatever it had begun.
      client.release(!isSound);
    }
  }

  return {
    dialect: DIALECT,
    read: (...statement) => execute(pool, statement),
    write: (...statement) => execute(pool, statement),
    run: (script) => withConnection((client) => play(client, script())),
    async commit(commit) {
      const described = describeCommit(commit);
      return withConnection(async (client) => {
        try {
          const { rows } = await client.query('SELECT apply_commit($1) AS applied', [described]);
          return rows[0].applied ? 'committed' : 'conflict';
        } catch (error) {
          if (codeOf(error) === OVERDRAWN || codeOf(error) === DEADLOCK) return 'conflict';
          throw translated(error);
        }
      });
    },
    async pruneUpgradeCopies(before) {
      for (const { name } of await execute<{ name: string }>(pool, [OLD_COPIES, before])) {
        await execute(pool, [`DROP TABLE IF EXISTS ${name}`]);
      }
    },
    async close() {
      if (!pool.ending) await pool.end();
    },
  };
}
