import { timeOut } from '../../game/raid/raid.ts';
import { timeOwed } from '../time-owed.ts';
import type { Transaction } from '../transaction.ts';
import { advance, RAID, save, waitOf } from './raids.ts';

/** Times out a turn, or deletes a raid that is long over. */
export async function raidDeadline(tx: Transaction, id: string, revision: number, onlineSince: number): Promise<void> {
  const saved = await tx.read(RAID, id);
  if (saved?.revision !== revision) return;
  const { raid, wait } = saved;
  if (raid.result) return tx.delete(RAID, id);
  const owed = timeOwed(wait.began, wait.ends, onlineSince);
  if (owed > 0) return save(tx, { ...saved, wait: waitOf(tx, owed) });
  await advance(tx, saved, timeOut(tx.services.content.raids, raid));
}
