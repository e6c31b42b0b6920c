import { type Context, described, type GameCommand } from '../src/core/context.ts';
import {
  ALLOW_ALL_CHANNELS,
  POST_DOOR,
  SET_ADVENTURES,
  SET_ANNOUNCEMENTS,
  SET_BOARDS,
  SET_CHANNELS,
  SET_LANGUAGE,
  SET_SERVER_LANGUAGE,
  SET_STAKE_CAP,
  SHOW_SETTINGS,
  STOP_ANNOUNCEMENTS,
} from '../src/core/controls.ts';
import { changePreferences, type Preferences } from '../src/core/preferences.ts';
import { notice } from '../src/core/screens/style.ts';
import { changeLanguage, changeServer } from '../src/core/server-settings.ts';
import { postDoor } from '../src/features/door/presses.ts';
import { claimReport, startAnnouncing, stopAnnouncing } from '../src/features/settings/announcements.ts';
import { ownSettingsScreen, serverSettingsScreen } from '../src/features/settings/screens/screen.ts';
import { STAKE_CAPS } from '../src/features/settings/screens/server.ts';
import { on, type PressHandler } from '../src/platform/chat/command.ts';
import type { Control } from '../src/platform/chat/control.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';

function showOwnSettings({ request, viewer, preferences }: Context): Reply {
  return show(request, ownSettingsScreen(viewer, preferences, request.isManager));
}

/** The server's settings for a manager, and their own for anyone else. */
async function showSettings(context: Context): Promise<Reply> {
  const { request, session, viewer, server } = context;
  if (!request.isManager) return showOwnSettings(context);
  // The screen itself says what is wrong, so no report need follow it.
  if (server.announcements?.trouble) await claimReport(session);
  return show(request, serverSettingsScreen(viewer, server));
}

async function prefer(context: Context, change: Partial<Preferences>): Promise<Reply> {
  await changePreferences(context.session, change);
  return showOwnSettings(await context.reload());
}

/** Undefined for the option that follows Discord. */
function languageIn({ viewer }: Context, [picked]: string[]): string | undefined {
  return viewer.content.catalogue.languages.find(({ code }) => code === picked)?.code;
}

/** Checked on each press, as the screen outlives the permission. */
function managing(context: Context, answer: () => Promise<Reply>): Promise<Reply> {
  return context.request.isManager ? answer() : Promise.resolve(whisper(notice(context.viewer, 'router-managers-only')));
}

/** A control with which a manager changes the server's settings. */
function onChange<Fields extends object>(
  control: Control<Fields>,
  change: (context: Context, fields: Fields, picked: string[]) => Promise<void>,
): PressHandler<Context> {
  return on(control, (context, fields, { values }) =>
    managing(context, async () => {
      await change(context, fields, values);
      return showSettings(await context.reload());
    }),
  );
}

export const settings: GameCommand = (words) => ({
  definition: described(words, 'settings'),
  worksEverywhere: true,
  run: showSettings,
  presses: [
    on(SHOW_SETTINGS, async (context, { page }) => (page === 'own' ? showOwnSettings(context) : showSettings(context))),
    on(SET_BOARDS, prefer),
    on(SET_LANGUAGE, (context, _, { values }) => prefer(context, { language: languageIn(context, values) })),
    onChange(SET_SERVER_LANGUAGE, (context, _, picked) => changeLanguage(context.session, languageIn(context, picked))),
    onChange(SET_ADVENTURES, ({ session }, change) => changeServer(session, change)),
    onChange(SET_CHANNELS, ({ session }, _, channels) => changeServer(session, { channels })),
    onChange(ALLOW_ALL_CHANNELS, ({ session }) => changeServer(session, { channels: [] })),
    onChange(SET_STAKE_CAP, async ({ session }, _, [picked = '']) => {
      if (STAKE_CAPS.has(picked)) await changeServer(session, { stakeCap: STAKE_CAPS.get(picked) });
    }),
    onChange(SET_ANNOUNCEMENTS, async ({ request, session }, _, [channelId]) => {
      if (channelId) await startAnnouncing(session, channelId, request.guildLocale);
    }),
    onChange(STOP_ANNOUNCEMENTS, ({ session }) => stopAnnouncing(session)),
    on(POST_DOOR, (context) => managing(context, () => postDoor(context))),
  ],
});
