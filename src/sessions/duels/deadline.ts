import { timeOut } from '../../game/duel/duel.ts';
import type { Transaction } from '../transaction.ts';
import { closeChallenge } from './challenges.ts';
import { advance, MATCH } from './matches.ts';
import { stageAfter } from './turns.ts';

/**
 * The part of a wait that came before the bot was last connected. It may have been down for any of that, so all of
 * it is given again. Only that part is, or a long turn could be renewed for ever by Discord's routine reconnections.
 */
export function timeOwed(began: number, ends: number, onlineSince: number): number {
  return Math.min(ends, onlineSince) - began;
}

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
