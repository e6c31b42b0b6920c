import type { Services } from '../services.ts';

const HOUR_MS = 60 * 60 * 1000;
/** Well beyond the fifteen minutes for which an interaction lives. */
const RECEIPT_KEPT_MS = HOUR_MS;
const ENTRY_KEPT_MS = 90 * 24 * HOUR_MS;
const UPGRADE_COPY_KEPT_MS = 30 * 24 * HOUR_MS;

/** Prunes what has no deadline of its own, as a finished duel has. It gives up between batches once `stopping` fires. */
export async function prune({ store, now }: Services, stopping?: AbortSignal): Promise<void> {
  await store.pruneReceipts(now() - RECEIPT_KEPT_MS, stopping);
  await store.pruneLedger(now() - ENTRY_KEPT_MS, stopping);
  await store.pruneUpgradeCopies(now() - UPGRADE_COPY_KEPT_MS);
}
