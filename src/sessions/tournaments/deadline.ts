import type { Bout } from '../../game/tournament/bout.ts';
import { timeOutBouts } from '../../game/tournament/bracket.ts';
import type { Phase, SignUp } from '../../game/tournament/tournament.ts';
import { timeOwed } from '../time-owed.ts';
import type { Transaction } from '../transaction.ts';
import { makeDraw } from './hosting.ts';
import { drawn, dueOf, paceOf, proceed, TOURNAMENT } from './tournaments.ts';

/** Members plan for the announced start, so an outage puts it off only until they have had a fair chance to join. */
async function closeSignUp(tx: Transaction, signUp: SignUp, onlineSince: number): Promise<Phase> {
  const graceEnds = onlineSince + tx.services.content.rules.tuning.tournament.graceMinutes * 60_000;
  const startsAt = Math.min(graceEnds, tx.now + timeOwed(signUp.openedAt, signUp.startsAt, onlineSince));
  return startsAt > tx.now ? { ...signUp, openedAt: tx.now, startsAt } : makeDraw(tx, signUp);
}

/** Starts a tournament, times out its turns, or forgets one that is long over. */
export async function tournamentDeadline(
  tx: Transaction,
  id: string,
  revision: number,
  onlineSince: number,
): Promise<void> {
  const saved = await tx.read(TOURNAMENT, id);
  if (saved?.revision !== revision) return;
  const { phase } = saved;
  if (phase.kind === 'sign-up') return proceed(tx, saved, await closeSignUp(tx, phase, onlineSince));
  if (phase.kind === 'called-off' || dueOf(phase) === undefined) return tx.delete(TOURNAMENT, id);
  const { missedMove } = tx.services.content.rules.tuning.duel;
  const owed = ({ turnBegan, turnEnds }: Bout): number => timeOwed(turnBegan, turnEnds, onlineSince);
  proceed(tx, saved, drawn(timeOutBouts(phase, missedMove, owed, paceOf(tx))));
}
