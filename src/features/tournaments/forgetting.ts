import { readGame } from '../../core/public/timed-game.ts';
import type { Transaction } from '../../core/transaction.ts';
import { without } from './entries.ts';
import { withdraw } from './rules/bracket.ts';
import { seedOf } from './rules/tournament.ts';
import { drawn, paceOf, proceed, TOURNAMENT_GAME } from './tournaments.ts';

/** Takes a member off the roster. After the draw they withdraw, and their place in the bracket loses its name. */
export async function forgetInTournament(tx: Transaction, id: string, memberId: string): Promise<void> {
  const saved = await readGame(tx, TOURNAMENT_GAME, id);
  if (!saved || saved.phase.kind === 'called-off') return;
  const { phase } = saved;
  const seed = seedOf(phase, memberId);
  if (seed === undefined) return;
  if (phase.kind === 'sign-up') return proceed(tx, saved, without(phase, memberId));
  const entrants = phase.entrants.map((entrant, each) => (each === seed ? { ...entrant, who: undefined } : entrant));
  await proceed(tx, saved, drawn(withdraw({ ...phase, entrants }, seed, paceOf(tx))));
}
