import type { Message } from '../chat/message.ts';
import { HELP } from './controls.ts';
import { helpPicture, ILLUSTRATIONS, type Topic } from './help-pictures.ts';
import { classButtons } from './heroes.ts';
import { sampleTextBoard } from './samples/adventure.ts';
import { FIRST_STEPS } from './samples/runs.ts';
import type { Kit } from './studio.ts';
import { COLOURS, illustrated, lines, paragraphs, playButton } from './style.ts';

export const TOPICS = Object.keys(ILLUSTRATIONS) as Topic[];
const TABS_PER_ROW = 5;

export async function helpScreen(kit: Kit, wanted: string | undefined, hasHero: boolean): Promise<Message> {
  const { words } = kit;
  const topic = TOPICS.find((each) => each === wanted) ?? 'start';
  const picture = await helpPicture(kit, topic);
  const footer = lines(picture && words.say(`help-${topic}.caption`), topic === 'start' && words.say('help-credit'));
  const embed = {
    title: words.say(`help-${topic}.title`),
    description: paragraphs(
      words.say(`help-${topic}`),
      topic === 'settings' && picture && sampleTextBoard(kit, FIRST_STEPS),
    ),
    footer: footer || undefined,
    color: COLOURS.gold,
  };
  const tabs = TOPICS.map((each) => ({
    id: HELP.id({ topic: each }),
    label: words.say(`help-${each}.tab`),
    disabled: each === topic,
  }));
  const rows = [tabs.slice(0, TABS_PER_ROW), tabs.slice(TABS_PER_ROW), hasHero ? [playButton(kit)] : classButtons(kit)];
  return illustrated(embed, rows, ILLUSTRATIONS[topic].file, picture, words.say(`help-${topic}.alt`));
}
