import pg from 'pg';
import { describeCommit, OVERDRAWN } from './postgres/commit.ts';
import {
  cannotOpen,
  codeOf,
  connectionTo,
  fromPostgresError,
  ignoreLoss,
  NOT_OWNER,
  nameOfPostgres,
  withClient,
} from './postgres/connection.ts';
import { HOLD_COMMITS, HOLD_SCRIPTS } from './postgres/locks.ts';
import { OLD_COPIES, POSTGRES_STEPS, upgrade, versionIn } from './postgres/schema.ts';
import { type Driver, LOCK_WAIT_MS, type Script, type SqlDialect, type Statement } from './sql/driver.ts';
import { sqlStore } from './sql/store.ts';
import { MINT, NO_SERVER, type Sharding, type Store } from './store.ts';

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
      return { where: nameOfPostgres(url), exists: (await versionIn(client)) > 0 };
    });
  } catch (error) {
    throw cannotOpen(url, error);
  }
}

const CONNECTIONS = 10;
const STATEMENT_MS = 10_000;
const DEADLOCK = '40P01';

const DIALECT: SqlDialect = {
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
    throw fromPostgresError(error);
  }
}

async function play<Result>(client: pg.PoolClient, script: Script<Result>): Promise<Result> {
  await execute(client, [`BEGIN; ${HOLD_SCRIPTS}`]);
  let step = script.next();
  while (!step.done) step = script.next(await execute(client, step.value));
  await execute(client, ['COMMIT']);
  return step.value;
}

function postgresDriver(url: string): Driver {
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
    const client = await pool.connect().catch((error: unknown) => Promise.reject(fromPostgresError(error)));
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
          throw fromPostgresError(error);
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
