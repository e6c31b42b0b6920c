import pg from 'pg';
import { messageOf } from '../files.ts';
import { StoreUnavailable } from '../store.ts';

const CONNECT_MS = 5000;
export const NOT_OWNER = 'this user may not make tables in it, and should be its owner';

export function connectionTo(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  return {
    connectionString: url,
    fallback_application_name: 'wanderhold',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    // Whatever the server's defaults: a commit has to see what was committed while it waited for its locks.
    options: '-c default_transaction_isolation=read\\ committed -c jit=off',
    types,
  };
}

/** Listens for a lost connection, as an unheard `error` event ends the process. The query under way rejects anyway. */
export function ignoreLoss(): void {}

/** The address without its user, password and options. */
export function nameOfPostgres(url: string): string {
  const { host, port, database } = new pg.Client({ connectionString: url });
  return `PostgreSQL at ${host}:${port}/${database}`;
}

/** For long work, on a connection with no time limits. Whatever `work` leaves uncommitted is undone. */
export async function withClient<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client(connectionTo(url)).on('error', ignoreLoss);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}

function reasonOf(error: unknown): string {
  const message = messageOf(error);
  if (message.includes('client password must be')) return 'it asks for a password, and the address has none';
  return message.startsWith('permission denied for schema') ? NOT_OWNER : message;
}

export function cannotOpen(url: string, error: unknown): Error {
  return new Error(`${nameOfPostgres(url)} cannot be opened: ${reasonOf(error)}. Mend that, or change DATABASE_URL.`);
}

// By SQLSTATE. A server that has failed over and is now read-only gives 25006.
const REASONS: [RegExp, StoreUnavailable['reason']][] = [
  [/^53100/, 'full'],
  [/^(53|55P03|57014|40)/, 'busy'],
  [/^(08|57P|58|25006|25P03)/, 'unreachable'],
];

export function codeOf(error: unknown): string | undefined {
  return error instanceof pg.DatabaseError ? error.code : undefined;
}

/** For what `pg` rejects with. Any error but the server's own is the connection's. */
export function fromPostgresError(error: unknown): Error {
  if (!(error instanceof pg.DatabaseError)) return new StoreUnavailable('unreachable', messageOf(error));
  const reason = REASONS.find(([pattern]) => pattern.test(error.code ?? ''))?.[1];
  // Never the error itself, whose other fields quote rows and would put them in the log.
  return reason ? new StoreUnavailable(reason, error.code) : new Error(`PostgreSQL: ${error.message} (${error.code})`);
}
