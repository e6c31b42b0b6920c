import type { Message } from '../../src/chat/message.ts';
import { type Reply, show } from '../../src/chat/reply.ts';
import { loadTournament, type ShownTournament } from '../../src/sessions/tournaments/tournaments.ts';
import { notice } from '../../src/views/style.ts';
import { tournamentMessage } from '../../src/views/tournament/message.ts';
import { ownBout } from '../../src/views/tournament/own-bout.ts';
import type { Context } from '../context.ts';
import { pressedVenue, updatePublicly } from '../posting.ts';

export function tell({ request, kit }: Context, what: string, values?: Parameters<typeof notice>[2]): Reply {
  return show(request, notice(kit, `tournament-${what}`, values));
}

export async function draw(context: Context, id: string): Promise<{ shown: ShownTournament; message: Message }> {
  const shown = await loadTournament(context.session, id);
  if (!shown) throw new Error(`The tournament ${id} is missing`);
  return { shown, message: await tournamentMessage(context.publicKit, shown.tournament) };
}

/** Updates the public message. Undefined if that was not what was pressed, and then the outbox does it. */
export function redrawPressed(context: Context, id: string): Reply | undefined {
  const venue = pressedVenue(context);
  return venue && updatePublicly(context, venue, () => draw(context, id));
}

export async function showOwnBout(context: Context, id: string, remark?: string): Promise<Reply> {
  const { request, session, kit } = context;
  const shown = await loadTournament(session, id);
  return shown ? show(request, await ownBout(kit, shown.tournament, session.memberId, remark)) : tell(context, 'gone');
}
