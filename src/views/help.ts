import type { Message } from '../chat/message.ts';
import { HELP } from './controls.ts';
import { classButtons } from './heroes.ts';
import type { Kit } from './studio.ts';
import { COLOURS, playButton } from './style.ts';

const TOPICS = ['start', 'explore', 'fight', 'duel', 'maps'];

export function helpScreen(kit: Kit, wanted: string | undefined, hasHero: boolean): Message {
  const { words } = kit;
  const topic = TOPICS.find((each) => each === wanted) ?? 'start';
  const embed = {
    title: words.say(`help-${topic}.title`),
    description: words.say(`help-${topic}`),
    footer: topic === 'start' ? words.say('help-credit') : undefined,
    color: COLOURS.gold,
  };
  const tabs = TOPICS.map((each) => ({
    id: HELP.id({ topic: each }),
    label: words.say(`help-${each}.tab`),
    disabled: each === topic,
  }));
  const onward = hasHero ? [playButton(kit)] : classButtons(kit);
  return { embeds: [embed], rows: [tabs, onward] };
}
