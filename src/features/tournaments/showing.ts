import type { Context } from '../../core/context.ts';
import { pressedVenue, updatePublicly } from '../../core/public/answers.ts';
import { notice } from '../../core/screens/style.ts';
import type { Message } from '../../platform/chat/message.ts';
import { type Reply, show } from '../../platform/chat/reply.ts';
import { tournamentMessage } from './screens/message.ts';
import { ownBout } from './screens/own-bout.ts';
import { loadTournament, type ShownTournament } from './tournaments.ts';

export function tell({ request, viewer }: Context, what: string, values?: Parameters<typeof notice>[2]): Reply {
  return show(request, notice(viewer, `tournament-${what}`, values));
}

export async function draw(context: Context, id: string): Promise<{ shown: ShownTournament; message: Message }> {
  const shown = await loadTournament(context.session, id);
  if (!shown) throw new Error(`The tournament ${id} is missing`);
  return { shown, message: await tournamentMessage(context.publicViewer, shown.tournament) };
}

/** Updates the public message. Undefined if that was not what was pressed, and then the outbox does it. */
export function redrawPressed(context: Context, id: string): Reply | undefined {
  const venue = pressedVenue(context);
  return venue && updatePublicly(context, venue, () => draw(context, id));
}

export async function showOwnBout(context: Context, id: string, remark?: string): Promise<Reply> {
  const { request, session, viewer } = context;
  const shown = await loadTournament(session, id);
  return shown ? show(request, await ownBout(viewer, shown.tournament, session.memberId, remark)) : tell(context, 'gone');
}
