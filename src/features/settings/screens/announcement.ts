import type { Viewer } from '../../../core/screens/studio.ts';
import { COLOURS, lines } from '../../../core/screens/style.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { dailyButton } from '../../door/panel.ts';

/** Tells a channel that the day has a new dungeon, and gives nothing of it away. */
export function announcementMessage(viewer: Viewer, { day, dayEnds }: { day: number; dayEnds: number }): Message {
  const { words } = viewer;
  const embed = {
    title: words.say('announcement-title'),
    description: lines(
      words.vary('announcement-text', day),
      words.say('announcement-rules', { when: countdown(dayEnds) }),
    ),
    color: COLOURS.gold,
  };
  return { embeds: [embed], rows: [[dailyButton(viewer)]] };
}
