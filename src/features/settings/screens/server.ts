import { ALLOW_ALL_CHANNELS, POST_DOOR, SET_ADVENTURES, SET_ANNOUNCEMENTS, SET_CHANNELS, SET_STAKE_CAP, STOP_ANNOUNCEMENTS } from '../controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, lines } from '../../../core/screens/style.ts';
import { MAX_CHOICES } from '../../../platform/chat/limits.ts';
import type { Button, Embed, Row, Select } from '../../../platform/chat/message.ts';
import { channelList, type Trouble, troubleLine } from './channels.ts';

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
