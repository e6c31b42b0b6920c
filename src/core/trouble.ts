import { PLAYER } from '../features/adventure/players.ts';
import { RUN } from '../features/adventure/runs.ts';
import { DAILY_RUN } from '../features/daily/modes.ts';
import { StoreUnavailable } from '../platform/store/store.ts';
import { NewerSave, splitKey, UnreadableSave } from './documents.ts';

type Trouble = StoreUnavailable['reason'] | 'newer-save' | 'unreadable-run' | 'unreadable-hero' | 'unreadable-other';

/** Names a failure that the member can be told the cause of. */
export function troubleIn(error: unknown, memberId?: string): Trouble | undefined {
  if (error instanceof StoreUnavailable) return error.reason;
  if (error instanceof NewerSave) return 'newer-save';
  if (!(error instanceof UnreadableSave)) return undefined;
  const { kind, id } = splitKey(error.key);
  if (kind === PLAYER.name) return id === memberId ? 'unreadable-hero' : 'unreadable-other';
  return kind === RUN.name || kind === DAILY_RUN.name ? 'unreadable-run' : undefined;
}
