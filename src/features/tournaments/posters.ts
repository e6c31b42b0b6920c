import type { Poster } from '../../core/public/postings.ts';
import type { Scope } from '../../core/services.ts';
import { loadCall } from './calls.ts';
import { callMessage, endedCall, linkTo } from './screens/call.ts';
import { tournamentMessage } from './screens/message.ts';
import { isNews, loadTournament } from './tournaments.ts';

export async function tournamentPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadTournament(scope, id);
  if (!shown) return undefined;
  const { tournament } = shown;
  return {
    shown,
    draw: (viewer) => tournamentMessage(viewer, tournament),
    isWorthPosting: isNews(tournament, scope.services.now()),
  };
}

/** A call whose tier is over says so, and is dropped if it has not been posted yet. */
export async function callPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const call = await loadCall(scope, id);
  const called = call && (await loadTournament(scope, call.tournament));
  if (!call || !called) return undefined;
  const { phase } = called.tournament;
  const link = linkTo(scope.guildId, called.venue);
  const isLive = !call.isOver && phase.kind === 'drawn' && phase.tiers.length === call.tier + 1;
  return {
    shown: call,
    draw: async (viewer) => (isLive ? callMessage(viewer, called.id, phase, link) : endedCall(viewer, phase, call.tier, link)),
    isWorthPosting: isLive && call.venue.messageId === undefined,
  };
}
