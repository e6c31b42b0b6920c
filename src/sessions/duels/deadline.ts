import { timeOut } from '../../game/duel/duel.ts';
import { timeOwed } from '../time-owed.ts';
import type { Transaction } from '../transaction.ts';
import { closeChallenge } from './challenges.ts';
import { advance, MATCH } from './matches.ts';
import { stageAfter } from './turns.ts';

/** Expires a challenge, times out a turn, or forgets a match that is long over. */
export async function matchDeadline(tx: Transaction, id: string, revision: number, onlineSince: number): Promise<void> {
  const match = await tx.read(MATCH, id);
  if (match?.revision !== revision) return;
  const { stage } = match;
  if (stage.kind === 'challenge') {
    const owed = timeOwed(stage.openedAt, stage.expiresAt, onlineSince);
    if (owed > 0) return advance(tx, match, { ...stage, openedAt: tx.now, expiresAt: tx.now + owed });
    return closeChallenge(tx, match, 'expired');
  }
  if (stage.kind !== 'live') return tx.delete(MATCH, id);
  const owed = timeOwed(stage.turnBegan, stage.turnEnds, onlineSince);
  if (owed > 0) return advance(tx, match, { ...stage, turnBegan: tx.now, turnEnds: tx.now + owed });
  const duel = timeOut(stage.duel, tx.services.content.rules.tuning.duel.missedMove);
  advance(tx, match, await stageAfter(tx, match, stage, duel));
}
