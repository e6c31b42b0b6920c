import type { Session } from '../../core/services.ts';
import { type Transaction, transact } from '../../core/transaction.ts';
import { mayShare } from '../adventure/sharing.ts';
import { type Attempt, enterResults, readAttempt, readAttempts, writeAttempts } from './diary.ts';

async function setShare(
  tx: Transaction,
  memberId: string,
  day: string,
  share: Attempt['servers'][string]['share'],
): Promise<void> {
  const attempts = (await readAttempts(tx, memberId)).map((each) =>
    each.result.day === day ? { ...each, servers: { ...each.servers, [tx.guildId]: { ...each.servers[tx.guildId], share } } } : each,
  );
  writeAttempts(tx, memberId, attempts);
}

/** Allows a day's result to be shown in this server, unless it has been or is just being. */
export function claimDailyShare(session: Session, day: string): Promise<boolean> {
  return transact(session, async (tx) => {
    await enterResults(tx, session.memberId);
    const attempt = await readAttempt(tx, session.memberId, day);
    if (!attempt || !mayShare(attempt.servers[tx.guildId]?.share, tx.now)) return false;
    await setShare(tx, session.memberId, day, tx.now);
    return true;
  });
}

export function markDailyShared({ receipt, ...session }: Session, day: string): Promise<void> {
  return transact(session, (tx) => setShare(tx, session.memberId, day, 'posted'));
}
