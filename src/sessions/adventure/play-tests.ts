import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { goBack, readCurrent } from './slots.ts';

/** If the member is play-testing a draft, takes them back to the run that they left, or else to the first level. */
export async function leavePlayTest(tx: Transaction, memberId: string): Promise<void> {
  const { player, saved } = (await readCurrent(tx, memberId)) ?? {};
  if (player && saved?.map.origin === 'draft') await goBack(tx, player);
}

export function endPlayTest(session: Session): Promise<void> {
  return transact(session, (tx) => leavePlayTest(tx, session.memberId));
}
