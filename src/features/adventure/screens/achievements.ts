import type { Viewer } from '../../../core/screens/studio.ts';
import { COLOURS, lines, paragraphs, playButton } from '../../../core/screens/style.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { progressOf, type Tallies } from '../../../engine/achievements.ts';

/** Those earned, and then the rest with the nearest first. */
export function achievementsScreen(viewer: Viewer, tallies: Tallies): Message {
  const { words, content } = viewer;
  const all = progressOf(content.rules.achievements, tallies).sort((a, b) => b.progress / b.goal - a.progress / a.goal);
  const earned = all.filter(({ progress, goal }) => progress === goal);
  const line = ({ id, progress, goal }: (typeof all)[0]): string => {
    const mark = progress === goal ? '🏅' : `\`${progress}/${goal}\``;
    return `${mark} **${words.say(`achievement-${id}`)}** ${words.say(`achievement-${id}.about`, { goal })}`;
  };
  const embed = {
    title: words.say('achievements-title', { earned: earned.length, total: all.length }),
    description: paragraphs(lines(...earned.map(line)), lines(...all.slice(earned.length).map(line))),
    footer: words.say('achievements-footer'),
    color: COLOURS.gold,
  };
  return { embeds: [embed], rows: [[playButton(viewer)]] };
}
