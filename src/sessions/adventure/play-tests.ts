import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { findMap } from './atlas.ts';
import { readCurrent, startRun, switchSlot } from './runs.ts';

/** If the member is play-testing a draft, takes them back to the run that they left, or else to the first level. */
export async function leavePlayTest(tx: Transaction, memberId: string): Promise<void> {
  const { player, saved } = (await readCurrent(tx, memberId)) ?? {};
  if (!player || saved?.map.origin !== 'draft') return;
  const left = player.slots.findLast((slot) => slot !== player.slot);
  if (left) return switchSlot(tx, player, left);
  const first = await findMap(tx, tx.services.content.rules.campaign[0]);
  if (first) await startRun(tx, player, first);
}

export function endPlayTest(session: Session): Promise<void> {
  return transact(session, (tx) => leavePlayTest(tx, session.memberId));
}
