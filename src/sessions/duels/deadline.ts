import { timeOut } from '../../game/duel/duel.ts';
import type { Transaction } from '../transaction.ts';
import { closeChallenge } from './challenges.ts';
import { advance, MATCH } from './matches.ts';
import { liveStage, stageAfter } from './turns.ts';

/** Expires a challenge, times out a turn, or forgets a match that is long over. */
export async function matchDeadline(tx: Transaction, id: string, revision: number, onlineSince: number): Promise<void> {
  const match = await tx.read(MATCH, id);
  if (match?.revision !== revision) return;
  const { stage } = match;
  if (stage.kind === 'challenge') {
    await closeChallenge(tx, match, 'expired');
  } else if (stage.kind !== 'live') {
    tx.delete(MATCH, id);
  } else if (stage.turnBegan < onlineSince) {
    // The bot was down for part of this turn. That counts against nobody, so the turn begins again.
    advance(tx, match, liveStage(tx, stage.duel));
  } else {
    const duel = timeOut(stage.duel, tx.services.content.rules.tuning.duel.missedMove);
    advance(tx, match, await stageAfter(tx, match, stage, duel));
  }
}
