import { playInRaid, showRaidCopy } from '../../../commands/raid.ts';
import type { Context } from '../../core/context.ts';
import type { Move } from '../../engine/combat/move.ts';
import type { Reply } from '../../platform/chat/reply.ts';
import { showDuelCopy } from '../duels/showing.ts';
import { playInDuel } from '../duels/turn-presses.ts';
import { liveDuelOf } from '../duels/turns.ts';
import { liveRaidOf } from '../raids/party.ts';
import { liveBoutOf } from '../tournaments/bouts.ts';
import { playInBout } from '../tournaments/presses.ts';
import { showOwnBout } from '../tournaments/showing.ts';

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
