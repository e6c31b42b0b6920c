import Sqlite from 'better-sqlite3';
import { StoreUnavailable } from '../store.ts';

const REASONS: [RegExp, StoreUnavailable['reason']][] = [
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'busy'],
  // A quota, or a limit on the size of a file, shows only as a write that failed.
  [/^SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE)/, 'full'],
  [/^SQLITE_(IOERR|CANTOPEN|READONLY)/, 'unreachable'],
];

/** Gives a `StoreUnavailable` for trouble that can pass, and any other error as it is. */
export function translated(error: unknown): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  const reason = REASONS.find(([pattern]) => pattern.test(error.code))?.[1];
  return reason ? new StoreUnavailable(reason, error.code) : error;
}

export function isBusy(error: unknown): boolean {
  const failure = translated(error);
  return failure instanceof StoreUnavailable && failure.reason === 'busy';
}

/** How often a press that waits for a lock tries again. The event loop is free meanwhile. */
export const LOCK_POLL_MS = 5;
