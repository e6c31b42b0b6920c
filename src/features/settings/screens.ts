import type { Viewer } from '../../core/screens/studio.ts';
import { button, COLOURS, lines, notice, paragraphs } from '../../core/screens/style.ts';
import { MAX_CHOICES } from '../../platform/chat/limits.ts';
import type { Button, Embed, Message, Row, Select } from '../../platform/chat/message.ts';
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

/** Why the daily announcement has stopped. */
export interface Trouble {
  channelId: string;
  why: 'gone' | 'forbidden';
}

export function channelList({ words }: Viewer, channelIds: string[]): string {
  return words.list(channelIds.map((id) => `<#${id}>`));
}

export function wrongChannel(viewer: Viewer, channelIds: string[]): Message {
  return notice(viewer, 'settings-elsewhere', { channels: channelList(viewer, channelIds) });
}

export function troubleLine(viewer: Viewer, { channelId, why }: Trouble): string {
  return `⚠️ ${viewer.words.say(`settings-trouble-${why}`, { channel: channelList(viewer, [channelId]) })}`;
}

export function troubleReport(viewer: Viewer, trouble: Trouble): Message {
  return { embeds: [{ description: troubleLine(viewer, trouble), color: COLOURS.danger }] };
}

/** The value of the option that follows Discord. */
const AUTOMATIC = 'automatic';

/** How the catalogue's messages begin for the member's own language, and for the server's. */
type Whose = 'settings' | 'settings-server';

interface OwnChoices {
  boards: 'pictures' | 'text';
  language?: string;
}

function languageName({ words, content }: Viewer, whose: Whose, code: string | undefined): string {
  return content.catalogue.languages.find((each) => each.code === code)?.name ?? words.say(`${whose}-automatic`);
}

function languageMenu(viewer: Viewer, whose: Whose, id: string, chosen: string = AUTOMATIC): Select {
  const codes = [AUTOMATIC, ...viewer.content.catalogue.languages.map(({ code }) => code)];
  const options = codes.slice(0, MAX_CHOICES).map((value) => ({
    value,
    label: viewer.words.say(`${whose}-language-option`, { language: languageName(viewer, whose, value) }),
    emoji: '🌐',
    selected: value === chosen,
  }));
  return { id, placeholder: viewer.words.say(`${whose}-language-menu`), options };
}

/** The member's own settings. A manager can go on to the server's. */
export function ownSettingsScreen(viewer: Viewer, { boards, language }: OwnChoices, isManager: boolean): Message {
  const { words } = viewer;
  const choices = lines(
    `🌐 ${words.say('settings-language', { language: languageName(viewer, 'settings', language) })}`,
    `🖼️ ${words.say('settings-boards', { boards })}`,
  );
  const description = paragraphs(choices, words.say('settings-own-note'));
  const buttons = [
    boards === 'text'
      ? button(viewer, 'use-pictures', SET_BOARDS.id({ boards: 'pictures' }), { emoji: '🖼️' })
      : button(viewer, 'use-text', SET_BOARDS.id({ boards: 'text' }), { emoji: '🔤' }),
    ...(isManager ? [button(viewer, 'server-settings', SHOW_SETTINGS.id({ page: 'server' }), { emoji: '🏰' })] : []),
  ];
  return {
    embeds: [{ title: words.say('settings-own-title'), description, color: COLOURS.calm }],
    rows: [languageMenu(viewer, 'settings', SET_LANGUAGE.id({}), language), buttons],
  };
}

/** It fills all five of a message's rows, so the manager's own settings are a press away. */
export function serverSettingsScreen(viewer: Viewer, server: ServerChoices): Message {
  const own = button(viewer, 'own-settings', SHOW_SETTINGS.id({ page: 'own' }), { emoji: '👤' });
  return {
    embeds: [serverEmbed(viewer, server, languageName(viewer, 'settings-server', server.language))],
    rows: [
      languageMenu(viewer, 'settings-server', SET_SERVER_LANGUAGE.id({}), server.language),
      ...serverMenus(viewer, server),
      [...serverButtons(viewer, server), own],
    ],
  };
}

/** The caps on offer, by their options' values. */
export const STAKE_CAPS = new Map<string, number | undefined>([
  ['none', undefined],
  ...[0, 5, 10, 25, 50, 100, 250, 500, 1000].map((cap) => [`${cap}`, cap] as const),
]);

export interface ServerChoices {
  language?: string;
  adventures: 'private' | 'public';
  channels: string[];
  stakeCap?: number;
  announcements?: { channelId: string; trouble?: Pick<Trouble, 'why'> };
}

function capText({ words }: Viewer, cap: number | undefined): string {
  return cap === undefined ? words.say('settings-no-cap') : words.say('settings-cap', { cap });
}

function announcementsLine(viewer: Viewer, { announcements }: ServerChoices): string {
  if (!announcements) return `🌅 ${viewer.words.say('settings-no-announcements')}`;
  const { channelId, trouble } = announcements;
  if (trouble) return troubleLine(viewer, { channelId, why: trouble.why });
  return `🌅 ${viewer.words.say('settings-announcements', { channel: channelList(viewer, [channelId]) })}`;
}

export function serverEmbed(viewer: Viewer, server: ServerChoices, language: string): Embed {
  const { words } = viewer;
  const { adventures, channels, stakeCap } = server;
  const description = lines(
    `🌐 ${words.say('settings-server-language', { language })}`,
    `👥 ${words.say('settings-adventures', { adventures })}`,
    `🚪 ${words.say('settings-door')}`,
    `💬 ${words.say('settings-channels', { count: channels.length, channels: channelList(viewer, channels) })}`,
    `🪙 ${words.say('settings-stakes', { cap: capText(viewer, stakeCap) })}`,
    announcementsLine(viewer, server),
  );
  const color = server.announcements?.trouble ? COLOURS.danger : COLOURS.gold;
  return { title: words.say('settings-server-title'), description, color };
}

export function serverButtons(viewer: Viewer, { adventures, channels, announcements }: ServerChoices): Button[] {
  const other = adventures === 'public' ? 'private' : 'public';
  return [
    button(viewer, `adventures-${other}`, SET_ADVENTURES.id({ adventures: other }), { emoji: '👥' }),
    button(viewer, 'post-door', POST_DOOR.id({}), { emoji: '🚪', style: 'primary' }),
    ...(channels.length > 0 ? [button(viewer, 'all-channels', ALLOW_ALL_CHANNELS.id({}), { emoji: '💬' })] : []),
    ...(announcements ? [button(viewer, 'stop-announcing', STOP_ANNOUNCEMENTS.id({}), { emoji: '🔕' })] : []),
  ];
}

function stakeMenu(viewer: Viewer, stakeCap: number | undefined): Select {
  const options = [...STAKE_CAPS].map(([value, cap]) => ({
    value,
    label: viewer.words.say('settings-stakes-option', { cap: capText(viewer, cap) }),
    emoji: '🪙',
    selected: cap === stakeCap,
  }));
  return { id: SET_STAKE_CAP.id({}), placeholder: viewer.words.say('settings-stakes-menu'), options };
}

export function serverMenus(viewer: Viewer, { channels, stakeCap }: ServerChoices): Row[] {
  const { words } = viewer;
  return [
    {
      id: SET_CHANNELS.id({}),
      placeholder: words.say('settings-channels-menu'),
      channels: { offer: 'any', min: 0, max: MAX_CHOICES, selected: channels },
    },
    stakeMenu(viewer, stakeCap),
    // Never preselected: its placeholder tells it from the other, and the same channel can be picked anew.
    {
      id: SET_ANNOUNCEMENTS.id({}),
      placeholder: words.say('settings-announcements-menu'),
      channels: { offer: 'text', min: 1, max: 1, selected: [] },
    },
  ];
}
