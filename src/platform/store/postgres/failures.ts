import pg from 'pg';
import { messageOf } from '../files.ts';
import { StoreUnavailable } from '../store.ts';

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
export function translated(error: unknown): Error {
  if (!(error instanceof pg.DatabaseError)) return new StoreUnavailable('unreachable', messageOf(error));
  const reason = REASONS.find(([pattern]) => pattern.test(error.code ?? ''))?.[1];
  // Never the error itself, whose other fields quote rows and would put them in the log.
  return reason ? new StoreUnavailable(reason, error.code) : new Error(`PostgreSQL: ${error.message} (${error.code})`);
}
