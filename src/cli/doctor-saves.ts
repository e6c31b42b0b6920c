import { FEATURES } from '../app.ts';
import { decode, NewerSave, SAVE_FORMAT, SET_ASIDE, splitKey, UnreadableSave } from '../core/documents.ts';
import { declarationOf } from '../core/feature.ts';
import { UPGRADED } from '../core/upgrade.ts';
import { visitDocuments } from '../platform/store/inspect.ts';
import type { StoreSettings } from '../platform/store/open.ts';
import type { StoredDocument } from '../platform/store/store.ts';
import { type Diagnosis, failed, ok, skipped, warning } from './doctor-report.ts';

const MOST_KEYS = 10;

type Condition = 'sound' | 'damaged' | 'older' | 'newer' | 'aside';

function conditionOf(key: string, stored: StoredDocument): Condition {
  const { kind: name } = splitKey(key);
  if (name === SET_ASIDE.name) return 'aside';
  const kind = declarationOf({ features: FEATURES }, name)?.kind;
  try {
    // Nothing reads a kind that this release does not know.
    if (kind && 'schema' in kind) decode(kind, key, stored);
    return 'sound';
  } catch (error) {
    if (error instanceof NewerSave) return 'newer';
    if (!(error instanceof UnreadableSave)) throw error;
    return stored.format < SAVE_FORMAT && typeof stored.body === 'object' ? 'older' : 'damaged';
  }
}

function listed(keys: string[]): string {
  const more = keys.length > MOST_KEYS ? ` and ${keys.length - MOST_KEYS} more` : '';
  return keys.slice(0, MOST_KEYS).join(', ') + more;
}

/** Reads every document as the game would. It names keys, and never what is in them. */
export async function checkSaves(settings: StoreSettings): Promise<Diagnosis> {
  const found: Record<Exclude<Condition, 'sound'>, string[]> = { damaged: [], older: [], newer: [], aside: [] };
  let isUpgraded = false;
  let sound = 0;
  await visitDocuments(settings, (key, stored) => {
    isUpgraded ||= splitKey(key).kind === UPGRADED.name && stored.format >= SAVE_FORMAT;
    const condition = conditionOf(key, stored);
    if (condition === 'sound') sound += 1;
    else found[condition].push(key);
  });
  const { older, newer, aside } = found;
  // What the upgrade left in an older format, it could not read.
  const damaged = isUpgraded ? [...found.damaged, ...older] : found.damaged;
  const message = [
    newer.length > 0 && `A newer Wanderhold wrote ${listed(newer)}, so run that version.`,
    damaged.length > 0 &&
      `Damaged: ${listed(damaged)}. Restore a backup to get them back, or play on: the game sets a damaged save aside when it starts that part afresh.`,
    aside.length > 0 &&
      `Damaged and set aside: ${listed(aside)}. The game has gone on without them; docs/storage.md says how to read or delete them.`,
  ]
    .filter((line) => line !== false)
    .join('\n');
  if (newer.length + damaged.length > 0) return failed(message);
  if (aside.length > 0) return warning(message);
  if (older.length === 0) return ok(`All ${sound} saves can be read.`);
  return skipped(
    `${older.length} saves are an earlier version's, so start the bot to upgrade them, and run this again.`,
  );
}
