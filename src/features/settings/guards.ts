import { type Context, privateViewerOf } from '../../core/context.ts';
import { Control } from '../../platform/chat/control.ts';
import type { Message } from '../../platform/chat/message.ts';
import { isOwnPublicPress } from '../../platform/chat/reply.ts';
import { claimReport } from './announcements.ts';
import { troubleReport, wrongChannel } from './screens.ts';

/** Other presses work anywhere: they belong to a game that is under way, to a front door, or to a private screen. */
function needsAllowedChannel({ request, session }: Context): boolean {
  const { input } = request;
  const posting = session.services.features.flatMap(({ postingControls = [] }) => postingControls);
  return (
    input.kind !== 'press' || isOwnPublicPress(request) || posting.some(({ name }) => name === Control.nameIn(input.id))
  );
}

export function turnAway(context: Context): Message | undefined {
  const { request, server } = context;
  const isAllowed = server.channels.length === 0 || server.channels.includes(request.parentId ?? request.channelId);
  return isAllowed || !needsAllowedChannel(context)
    ? undefined
    : wrongChannel(privateViewerOf(context), server.channels);
}

export async function reportTrouble(context: Context): Promise<Message | undefined> {
  const { request, session, server } = context;
  const isNews = request.isManager && server.announcements?.trouble?.isReported === false;
  const trouble = isNews && (await claimReport(session));
  return trouble ? troubleReport(privateViewerOf(context), trouble) : undefined;
}
