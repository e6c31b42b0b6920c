import type { Message } from '../../chat/message.ts';
import type { Kit } from '../studio.ts';
import { COLOURS, notice } from '../style.ts';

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
