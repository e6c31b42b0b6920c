import type { Context } from '../../core/context.ts';
import { ASK_YIELD, DUEL_MOVE, SHOW_DUEL, YIELD } from '../../core/controls.ts';
import { pressedVenue } from '../../core/public/answers.ts';
import { notice } from '../../core/screens/style.ts';
import type { Move } from '../../engine/combat/move.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import { type Reply, show, whisper } from '../../platform/chat/reply.ts';
import { loadMatch } from './matches.ts';
import { yieldQuestion } from './screens/match.ts';
import { showDuelCopy, showMatch } from './showing.ts';
import { chooseMove, type TurnRefusal, yieldDuel } from './turns.ts';

async function answer(context: Context, id: string, refusal: TurnRefusal | undefined): Promise<Reply> {
  if (!refusal) return showMatch(context, id);
  // A public message that still offers moves has missed the result, and this press is a way to put it there.
  if (refusal === 'over') return showMatch(context, id, 'refusal-over');
  if (refusal === 'stale') return showDuelCopy(context, id, 'refusal-stale');
  return whisper(notice(context.viewer, `refusal-${refusal}`));
}

export async function playInDuel(context: Context, choice: { id: string; round?: number; move: Move }): Promise<Reply> {
  return answer(context, choice.id, await chooseMove(context.session, choice, pressedVenue(context)));
}

async function askToYield(context: Context, id: string): Promise<Reply> {
  const { match } = (await loadMatch(context.session, id)) ?? {};
  if (!match) return answer(context, id, 'gone');
  if (!match.members.includes(context.session.memberId)) return answer(context, id, 'spectator');
  if (match.stage.kind !== 'live') return answer(context, id, 'over');
  return show(context.request, yieldQuestion(context.viewer, match));
}

export const TURN_PRESSES: PressHandler<Context>[] = [
  on(DUEL_MOVE, (context, { match: id, round, move }) => playInDuel(context, { id, round, move })),
  on(SHOW_DUEL, (context, { match }) => showDuelCopy(context, match)),
  on(ASK_YIELD, (context, { match }) => askToYield(context, match)),
  on(YIELD, async (context, { match }) => answer(context, match, await yieldDuel(context.session, match))),
];
