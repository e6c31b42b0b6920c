import { StoreUnavailable } from '../store/store.ts';
import { RUN } from './adventure/runs.ts';
import { UnreadableSave } from './documents.ts';

/** Names a failure that a player can be told the cause of. */
export function troubleIn(error: unknown): StoreUnavailable['reason'] | 'unreadable-run' | undefined {
  if (error instanceof StoreUnavailable) return error.reason;
  return error instanceof UnreadableSave && error.kind === RUN.name ? 'unreadable-run' : undefined;
}
