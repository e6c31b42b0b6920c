import type { Context } from '../../core/context.ts';
import { changePreferences, type Preferences } from '../../core/preferences.ts';
import { notice } from '../../core/screens/style.ts';
import { changeServer, updateServer } from '../../core/server-settings.ts';
import type { Scope } from '../../core/services.ts';
import { transact } from '../../core/transaction.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import type { Control } from '../../platform/chat/control.ts';
import { type Reply, show, whisper } from '../../platform/chat/reply.ts';
import { postDoor, redrawDoor } from '../door/index.ts';
import { claimReport, startAnnouncing, stopAnnouncing } from './announcements.ts';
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
} from './controls.ts';
import { ownSettingsScreen, STAKE_CAPS, serverSettingsScreen } from './screens.ts';

/** Other public messages follow at their next update, but a quiet server's door might never have one. */
function changeLanguage(scope: Scope, language: string | undefined): Promise<void> {
  return transact(scope, async (tx) => {
    await updateServer(tx, { language });
    await redrawDoor(tx);
  });
}

function showOwnSettings({ request, viewer, preferences }: Context): Reply {
  return show(request, ownSettingsScreen(viewer, preferences, request.isManager));
}

/** The server's settings for a manager, and their own for anyone else. */
export async function showSettings(context: Context): Promise<Reply> {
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
  return context.request.isManager
    ? answer()
    : Promise.resolve(whisper(notice(context.viewer, 'router-managers-only')));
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

export const SETTINGS_PRESSES: PressHandler<Context>[] = [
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
];
