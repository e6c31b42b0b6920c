import { type Drawing, type Reply, show, whisper } from '../../src/chat/reply.ts';
import { loadMatch, markPosted, markShown, type ShownMatch, type Venue } from '../../src/sessions/duels/matches.ts';
import { matchCopy, matchMessage } from '../../src/views/duel/match.ts';
import { notice } from '../../src/views/style.ts';
import type { Context } from '../context.ts';

export function channelOf({ request }: Context): Venue {
  return { channelId: request.channelId, locale: request.guildLocale, allowed: request.allowed };
}

/** The public message that this request's answer will update, if it is a press on one. */
export function pressedVenue(context: Context): Venue | undefined {
  const { input } = context.request;
  return input.kind === 'press' && !input.message.isPrivate
    ? { ...channelOf(context), messageId: input.message.id }
    : undefined;
}

/** The match for this member alone, with a remark from the catalogue if one is given. */
export async function showDuelCopy(context: Context, id: string, remark?: string): Promise<Reply> {
  const shown = await loadMatch(context.session, id);
  if (!shown) return whisper(notice(context.kit, 'refusal-gone'));
  return show(context.request, await matchCopy(context.kit, shown.match, context.session.memberId, remark));
}

async function newest({ session }: Context, id: string): Promise<ShownMatch> {
  const shown = await loadMatch(session, id);
  if (!shown) throw new Error(`The match ${id} is missing`);
  return shown;
}

/** Draws the newest state for a public message. The outbox is relieved only if that is the match's own. */
async function draw(context: Context, id: string, { messageId }: Venue): Promise<Drawing> {
  const { match, venue, revision } = await newest(context, id);
  return {
    message: await matchMessage(context.publicKit, match),
    onShown: async () => (venue.messageId === messageId ? markShown(context.session, id, revision) : undefined),
  };
}

/** Shows the match on the public message if that was pressed, or else in a private copy while the outbox does the rest. */
export async function showMatch(context: Context, id: string, remark?: string): Promise<Reply> {
  const venue = pressedVenue(context);
  return venue ? { kind: 'shared', draw: () => draw(context, id, venue) } : showDuelCopy(context, id, remark);
}

export async function postChallenge(context: Context, id: string): Promise<Reply> {
  const shown = await newest(context, id);
  return {
    kind: 'message',
    message: await matchMessage(context.publicKit, shown.match),
    visibility: 'public',
    onPosted: (messageId) => markPosted(context.session, shown, messageId),
  };
}
