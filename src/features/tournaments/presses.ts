import { namesake } from '../../../commands/create.ts';
import type { Context } from '../../core/context.ts';
import {
  TOURNAMENT_BOUT,
  TOURNAMENT_JOIN,
  TOURNAMENT_LEAVE,
  TOURNAMENT_MOVE,
  TOURNAMENT_WITHDRAW,
} from '../../core/controls.ts';
import { pressedVenue } from '../../core/public/answers.ts';
import { notice } from '../../core/screens/style.ts';
import type { Move } from '../../engine/combat/move.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import { type Reply, show, whisper } from '../../platform/chat/reply.ts';
import { heroOffer } from '../adventure/screens/heroes.ts';
import { chooseInTournament, withdrawFromTournament } from './bouts.ts';
import { joinTournament, leaveTournament } from './entries.ts';
import { withdrawQuestion } from './screens/own-bout.ts';
import { joinAsButtons } from './screens/sign-up.ts';
import { redrawPressed, showOwnBout, tell } from './showing.ts';

export async function playInBout(context: Context, choice: { id: string; beat: number; move: Move }): Promise<Reply> {
  const { id } = choice;
  const refusal = await chooseInTournament(context.session, choice, pressedVenue(context));
  if (!refusal) return redrawPressed(context, id) ?? showOwnBout(context, id);
  if (refusal === 'over' || refusal === 'stale') return showOwnBout(context, id, 'refusal-stale');
  return whisper(notice(context.viewer, `refusal-${refusal}`));
}

/** The buttons that any member may press. */
export const ENTRANT_PRESSES: PressHandler<Context>[] = [
  on(TOURNAMENT_JOIN, async (context, { id, class: heroClass }) => {
    const { session, viewer } = context;
    const refusal = await joinTournament(session, id, pressedVenue(context), heroClass && namesake(context, heroClass));
    if (refusal === 'no-hero') return whisper(heroOffer(viewer, joinAsButtons(viewer, id)));
    return refusal ? tell(context, refusal) : (redrawPressed(context, id) ?? tell(context, 'joined'));
  }),
  on(TOURNAMENT_LEAVE, async (context, { id }) => {
    const refusal = await leaveTournament(context.session, id, pressedVenue(context));
    return refusal ? tell(context, refusal) : (redrawPressed(context, id) ?? tell(context, 'not-joined'));
  }),
  on(TOURNAMENT_MOVE, playInBout),
  on(TOURNAMENT_BOUT, (context, { id }) => showOwnBout(context, id)),
  on(TOURNAMENT_WITHDRAW, async (context, { id, step }) => {
    if (step === 'ask') return show(context.request, withdrawQuestion(context.viewer, id));
    await withdrawFromTournament(context.session, id);
    return showOwnBout(context, id);
  }),
];
