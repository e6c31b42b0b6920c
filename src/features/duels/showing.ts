import type { Context } from '../../core/context.ts';
import { postPublicly, pressedVenue, updatePublicly } from '../../core/public/answers.ts';
import { notice } from '../../core/screens/style.ts';
import type { Message } from '../../platform/chat/message.ts';
import { type Reply, show, whisper } from '../../platform/chat/reply.ts';
import { loadMatch, type ShownMatch } from './matches.ts';
import { matchCopy, matchMessage } from './screens/match.ts';

/** The match for this member alone, with a remark from the catalogue if one is given. */
export async function showDuelCopy(context: Context, id: string, remark?: string): Promise<Reply> {
  const shown = await loadMatch(context.session, id);
  if (!shown) return whisper(notice(context.viewer, 'refusal-gone'));
  return show(context.request, await matchCopy(context.viewer, shown.match, context.session.memberId, remark));
}

async function draw({ session, publicViewer }: Context, id: string): Promise<{ shown: ShownMatch; message: Message }> {
  const shown = await loadMatch(session, id);
  if (!shown) throw new Error(`The match ${id} is missing`);
  return { shown, message: await matchMessage(publicViewer, shown.match) };
}

/** Shows the match on the public message if that was pressed, or else in a private copy while the outbox does the rest. */
export async function showMatch(context: Context, id: string, remark?: string): Promise<Reply> {
  const venue = pressedVenue(context);
  return venue ? updatePublicly(context, venue, () => draw(context, id)) : showDuelCopy(context, id, remark);
}

export function postChallenge(context: Context, id: string): Promise<Reply> {
  return postPublicly(context, () => draw(context, id));
}
