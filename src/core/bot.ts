import { classButtons, heroOffer } from '../features/adventure/screens/heroes.ts';
import { claimReport } from '../features/settings/announcements.ts';
import { troubleReport, wrongChannel } from '../features/settings/screens/channels.ts';
import { Control } from '../platform/chat/control.ts';
import { translated } from '../platform/chat/definition.ts';
import type { Bot } from '../platform/chat/frontend.ts';
import type { Lanes } from '../platform/chat/lanes.ts';
import type { Message } from '../platform/chat/message.ts';
import { isOwnPublicPress } from '../platform/chat/reply.ts';
import { allowanceFor, type Request } from '../platform/chat/request.ts';
import { createRouter } from '../platform/chat/router.ts';
import { type Context, type GameCommand, privateViewerOf } from './context.ts';
import { CHALLENGE_AS, NEW_RAID, REMATCH, SHARE, SHARE_DAILY } from './controls.ts';
import { loadContext, type Sources } from './load-context.ts';
import type { Viewer } from './screens/studio.ts';
import { notice, playButton } from './screens/style.ts';
import { troubleIn } from './trouble.ts';

/** The commands whose screens are part of an adventure, and so take turns on a public board's message. */
const ADVENTURE = ['play', 'create', 'move', 'attack', 'status', 'achievements'];

/** The controls that post something new to the channel. */
const POSTING = [CHALLENGE_AS, NEW_RAID, REMATCH, SHARE, SHARE_DAILY].map(({ name }) => name);

/** Other presses work anywhere: they belong to a game that is under way, to a front door, or to a private screen. */
function needsAllowedChannel(request: Request): boolean {
  const { input } = request;
  return input.kind !== 'press' || isOwnPublicPress(request) || POSTING.includes(Control.nameIn(input.id));
}

function turnAway(context: Context): Message | undefined {
  const { request, server } = context;
  const isAllowed = server.channels.length === 0 || server.channels.includes(request.parentId ?? request.channelId);
  return isAllowed || !needsAllowedChannel(request) ? undefined : wrongChannel(privateViewerOf(context), server.channels);
}

async function reportTrouble(context: Context): Promise<Message | undefined> {
  const { request, session, server } = context;
  const isNews = request.isManager && server.announcements?.trouble?.isReported === false;
  const trouble = isNews && (await claimReport(session));
  return trouble ? troubleReport(privateViewerOf(context), trouble) : undefined;
}

/** The commands behind a router that applies each member's and each server's settings. */
export function createBot(commands: GameCommand[], sources: Sources, lanes: Lanes): Bot {
  const { services, studio, log } = sources;
  const viewerFor = (request: Request, context?: Context): Viewer =>
    context ? privateViewerOf(context) : studio.viewer(request.locale, allowanceFor(request, 'private'));
  return createRouter<Context>({
    commands: commands.map((command) => translated(command, services.content.catalogue)),
    inPlace: ADVENTURE,
    contextFor: (request) => loadContext(sources, request),
    inEveryLanguage: (context) =>
      services.content.catalogue.languages.map(({ code }) => ({
        ...context,
        viewer: studio.viewer(code, context.viewer.allowed),
      })),
    notice(request, id, context) {
      const viewer = viewerFor(request, context);
      return id === 'not-yours' ? notice(viewer, 'not-your-run', {}, [playButton(viewer)]) : notice(viewer, `router-${id}`);
    },
    explain(request, failure, context) {
      const trouble = troubleIn(failure, request.member.id);
      const viewer = viewerFor(request, context);
      if (trouble === 'unreadable-hero') return heroOffer(viewer, classButtons(viewer), `trouble-${trouble}`);
      return trouble && notice(viewer, `trouble-${trouble}`);
    },
    turnAway,
    postscript: reportTrouble,
    lanes,
    log,
  });
}
