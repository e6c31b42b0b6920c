import type { Words } from '../content/catalogue.ts';
import type { Command } from '../platform/chat/command.ts';
import type { Log } from '../platform/chat/frontend.ts';
import type { Choice } from '../platform/chat/message.ts';
import { isOwnPublicPress } from '../platform/chat/reply.ts';
import { allowanceFor, type Request } from '../platform/chat/request.ts';
import { DEFAULT_PREFERENCES, loadPreferences, type Preferences } from './preferences.ts';
import type { Studio, Viewer } from './screens/studio.ts';
import { DEFAULT_SERVER, loadServer, type ServerSettings } from './server-settings.ts';
import type { Services, Session } from './services.ts';

/** What every handler gets. */
export interface Context {
  request: Request;
  session: Session;
  /** For the member, in their language; but in the server's when their own public message was pressed. */
  viewer: Viewer;
  /** For the channel, in the server's language. */
  publicViewer: Viewer;
  /** Only where the member's adventure is to be shown to the channel: a viewer for its board, and one for refusals. */
  inPublic?: { boardViewer: Viewer; privateViewer: Viewer };
  preferences: Preferences;
  /** Without the allowed channels that have been deleted. */
  server: ServerSettings;
  /** The context as it is once a setting has changed. */
  reload(): Promise<Context>;
}

export function privateViewerOf({ viewer, inPublic }: Context): Viewer {
  return inPublic?.privateViewer ?? viewer;
}

/** A command is made from the catalogue, which holds its description. */
export type GameCommand = (words: Words) => Command<Context>;

/** A command's name, with its description from the catalogue. */
export function described(words: Words, name: string, id = `command-${name}`): { name: string; description: string } {
  return { name, description: words.say(id) };
}

export function choicesOf(words: Words, prefix: string, values: readonly string[]): Choice[] {
  return values.map((value) => ({ name: words.say(`${prefix}-${value}`), value }));
}

/** What contexts are made from. */
export interface Sources {
  services: Services;
  studio: Studio;
  log: Log;
  isDeleted(guildId: string, channelId: string): boolean;
}

/** Runs on every request: two small reads, and no cache that another process could make stale. */
export async function loadContext(sources: Sources, request: Request): Promise<Context> {
  const { services, studio, log, isDeleted } = sources;
  const { guildId, input } = request;
  const session = { services, guildId, memberId: request.member.id, receipt: request.id };
  const orElse = <T>(defaults: T, err: unknown): T => {
    log.error({ interaction: request.id, err }, 'Settings could not be read');
    return defaults;
  };
  const [preferences, server] = await Promise.all([
    loadPreferences(session).catch((err: unknown) => orElse(DEFAULT_PREFERENCES, err)),
    loadServer(session).catch((err: unknown) => orElse(DEFAULT_SERVER, err)),
  ]);
  const { boards } = preferences;
  const [language, serverLanguage] = [preferences, server].map(
    (chosen) => services.content.catalogue.languages.find(({ code }) => code === chosen.language)?.code,
  );
  const privateViewer = studio.viewer(language ?? request.locale, allowanceFor(request, 'private'), boards);
  const [guildLocale, allowed] = [serverLanguage ?? request.guildLocale, allowanceFor(request, 'public')];
  // A message keeps the visibility that it was posted with, so only a command asks the setting.
  const isPublic = input.kind === 'command' ? server.adventures === 'public' : isOwnPublicPress(request);
  const inPublic = isPublic ? { boardViewer: studio.viewer(guildLocale, allowed, boards), privateViewer } : undefined;
  return {
    request,
    session,
    viewer: inPublic && input.kind === 'press' ? inPublic.boardViewer : privateViewer,
    publicViewer: studio.viewer(guildLocale, allowed),
    inPublic,
    preferences: { boards, language },
    server: { ...server, language: serverLanguage, channels: server.channels.filter((id) => !isDeleted(guildId, id)) },
    reload: () => loadContext(sources, request),
  };
}
