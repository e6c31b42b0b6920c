import type { Kit } from '../../../core/screens/studio.ts';
import { COLOURS, notice } from '../../../core/screens/style.ts';
import type { Message } from '../../../platform/chat/message.ts';

/** Why the daily announcement has stopped. */
export interface Trouble {
  channelId: string;
  why: 'gone' | 'forbidden';
}

export function channelList({ words }: Kit, channelIds: string[]): string {
  return words.list(channelIds.map((id) => `<#${id}>`));
}

export function wrongChannel(kit: Kit, channelIds: string[]): Message {
  return notice(kit, 'settings-elsewhere', { channels: channelList(kit, channelIds) });
}

export function troubleLine(kit: Kit, { channelId, why }: Trouble): string {
  return `⚠️ ${kit.words.say(`settings-trouble-${why}`, { channel: channelList(kit, [channelId]) })}`;
}

export function troubleReport(kit: Kit, trouble: Trouble): Message {
  return { embeds: [{ description: troubleLine(kit, trouble), color: COLOURS.danger }] };
}
