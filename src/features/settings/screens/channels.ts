import type { Viewer } from '../../../core/screens/studio.ts';
import { COLOURS, notice } from '../../../core/screens/style.ts';
import type { Message } from '../../../platform/chat/message.ts';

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
