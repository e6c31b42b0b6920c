import { readGame } from '../../core/public/timed-game.ts';
import type { Transaction } from '../../core/transaction.ts';
import { without } from './entries.ts';
import { withdraw } from './rules/bracket.ts';
import { seedOf } from './rules/tournament.ts';
import { drawn, paceOf, proceed, TOURNAMENT_GAME, type SavedTournament } from './tournaments.ts';
import { SEATS } from '../duels/rules/duel.ts';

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

export function partOfTournament({ phase }: SavedTournament, memberId: string): object {
  if (phase.kind === 'called-off') return phase;
  const seed = seedOf(phase, memberId) ?? -1;
  const bouts = (phase.kind === 'drawn' ? phase.tiers.flat() : []).flatMap(({ seeds, duel }) =>
    SEATS.filter((seat) => seeds[seat] === seed).map((seat) => ({ seat, result: duel?.result, yourSide: duel?.sides[seat] })),
  );
  return { you: phase.entrants[seed], bouts };
}
