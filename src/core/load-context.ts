import type { Log } from '../platform/chat/frontend.ts';
import { isOwnPublicPress } from '../platform/chat/reply.ts';
import { allowanceFor, type Request } from '../platform/chat/request.ts';
import type { Context } from './context.ts';
import { DEFAULT_PREFERENCES, loadPreferences } from './preferences.ts';
import type { Studio } from './screens/studio.ts';
import { DEFAULT_SERVER, loadServer } from './server-settings.ts';
import type { Services } from './services.ts';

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
