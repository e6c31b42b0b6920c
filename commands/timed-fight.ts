import type { Reply } from '../src/chat/reply.ts';
import type { Move } from '../src/game/combat/move.ts';
import { liveDuelOf } from '../src/sessions/duels/turns.ts';
import { liveRaidOf } from '../src/sessions/raids/party.ts';
import { liveBoutOf } from '../src/sessions/tournaments/bouts.ts';
import type { Context } from './context.ts';
import { showDuelCopy } from './duel/showing.ts';
import { playInDuel } from './duel/turns.ts';
import { playInRaid, showRaidCopy } from './raid.ts';
import { playInBout } from './tournament/entrants.ts';
import { showOwnBout } from './tournament/showing.ts';

/** A fight whose clock is running. `/play` and `/attack` put it before the adventure, as a monster will wait. */
interface TimedFight {
  /** Undefined for a raider who is away: they may have gone back to their adventure. */
  show(): Promise<Reply> | undefined;
  play(move: Move): Promise<Reply>;
}

/** Of several, the one in which a missed turn costs most. */
export async function timedFightOf(context: Context): Promise<TimedFight | undefined> {
  const { request, session } = context;
  const duel = await liveDuelOf(session);
  if (duel) return { show: () => showDuelCopy(context, duel), play: (move) => playInDuel(context, { id: duel, move }) };

  const bout = await liveBoutOf(session);
  if (bout)
    return { show: () => showOwnBout(context, bout.id), play: (move) => playInBout(context, { ...bout, move }) };

  const raid = await liveRaidOf(session, request.channelId);
  if (!raid) return undefined;
  const { id, round, isAway } = raid;
  return {
    show: () => (isAway ? undefined : showRaidCopy(context, id)),
    play: (move) => playInRaid(context, { id, choice: { round, move } }),
  };
}
