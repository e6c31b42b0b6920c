import type { Scope } from '../sessions/services.ts';
import { loadCall } from '../sessions/tournaments/calls.ts';
import { isNews, loadTournament } from '../sessions/tournaments/tournaments.ts';
import { callMessage, linkTo } from '../views/tournament/call.ts';
import { tournamentMessage } from '../views/tournament/message.ts';
import type { Poster } from './posters.ts';

export async function tournamentPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadTournament(scope, id);
  if (!shown) return undefined;
  const { tournament } = shown;
  return {
    shown,
    draw: (kit) => tournamentMessage(kit, tournament),
    isWorthPosting: isNews(tournament, scope.services.now()),
  };
}

/** A call whose tier is over by the time of its delivery is dropped. */
export async function callPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const call = await loadCall(scope, id);
  const called = call && (await loadTournament(scope, call.tournament));
  const phase = called?.tournament.phase;
  if (!call || !called || phase?.kind !== 'drawn' || phase.tiers.length !== call.tier + 1) return undefined;
  return {
    shown: call,
    draw: async (kit) => callMessage(kit, called.id, phase, linkTo(scope.guildId, called.venue)),
    isWorthPosting: call.venue.messageId === undefined,
  };
}
