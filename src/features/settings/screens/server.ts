import {
  ALLOW_ALL_CHANNELS,
  POST_DOOR,
  SET_ADVENTURES,
  SET_ANNOUNCEMENTS,
  SET_CHANNELS,
  SET_STAKE_CAP,
  STOP_ANNOUNCEMENTS,
} from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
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

function capText({ words }: Kit, cap: number | undefined): string {
  return cap === undefined ? words.say('settings-no-cap') : words.say('settings-cap', { cap });
}

function announcementsLine(kit: Kit, { announcements }: ServerChoices): string {
  if (!announcements) return `🌅 ${kit.words.say('settings-no-announcements')}`;
  const { channelId, trouble } = announcements;
  if (trouble) return troubleLine(kit, { channelId, why: trouble.why });
  return `🌅 ${kit.words.say('settings-announcements', { channel: channelList(kit, [channelId]) })}`;
}

export function serverEmbed(kit: Kit, server: ServerChoices, language: string): Embed {
  const { words } = kit;
  const { adventures, channels, stakeCap } = server;
  const description = lines(
    `🌐 ${words.say('settings-server-language', { language })}`,
    `👥 ${words.say('settings-adventures', { adventures })}`,
    `🚪 ${words.say('settings-door')}`,
    `💬 ${words.say('settings-channels', { count: channels.length, channels: channelList(kit, channels) })}`,
    `🪙 ${words.say('settings-stakes', { cap: capText(kit, stakeCap) })}`,
    announcementsLine(kit, server),
  );
  const color = server.announcements?.trouble ? COLOURS.danger : COLOURS.gold;
  return { title: words.say('settings-server-title'), description, color };
}

export function serverButtons(kit: Kit, { adventures, channels, announcements }: ServerChoices): Button[] {
  const other = adventures === 'public' ? 'private' : 'public';
  return [
    button(kit, `adventures-${other}`, SET_ADVENTURES.id({ adventures: other }), { emoji: '👥' }),
    button(kit, 'post-door', POST_DOOR.id({}), { emoji: '🚪', style: 'primary' }),
    ...(channels.length > 0 ? [button(kit, 'all-channels', ALLOW_ALL_CHANNELS.id({}), { emoji: '💬' })] : []),
    ...(announcements ? [button(kit, 'stop-announcing', STOP_ANNOUNCEMENTS.id({}), { emoji: '🔕' })] : []),
  ];
}

function stakeMenu(kit: Kit, stakeCap: number | undefined): Select {
  const options = [...STAKE_CAPS].map(([value, cap]) => ({
    value,
    label: kit.words.say('settings-stakes-option', { cap: capText(kit, cap) }),
    emoji: '🪙',
    selected: cap === stakeCap,
  }));
  return { id: SET_STAKE_CAP.id({}), placeholder: kit.words.say('settings-stakes-menu'), options };
}

export function serverMenus(kit: Kit, { channels, stakeCap }: ServerChoices): Row[] {
  const { words } = kit;
  return [
    {
      id: SET_CHANNELS.id({}),
      placeholder: words.say('settings-channels-menu'),
      channels: { offer: 'any', min: 0, max: MAX_CHOICES, selected: channels },
    },
    stakeMenu(kit, stakeCap),
    // Never preselected: its placeholder tells it from the other, and the same channel can be picked anew.
    {
      id: SET_ANNOUNCEMENTS.id({}),
      placeholder: words.say('settings-announcements-menu'),
      channels: { offer: 'text', min: 1, max: 1, selected: [] },
    },
  ];
}
