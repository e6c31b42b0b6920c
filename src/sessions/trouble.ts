import { StoreUnavailable } from '../store/store.ts';
import { RUN } from './adventure/runs.ts';
import { DAILY_RUN } from './daily/modes.ts';
import { splitKey, UnreadableSave } from './documents.ts';

/** Names a failure that a player can be told the cause of. */
export function troubleIn(error: unknown): StoreUnavailable['reason'] | 'unreadable-run' | undefined {
  if (error instanceof StoreUnavailable) return error.reason;
  const kind = error instanceof UnreadableSave && splitKey(error.key).kind;
  return kind === RUN.name || kind === DAILY_RUN.name ? 'unreadable-run' : undefined;
}
