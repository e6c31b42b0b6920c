import { HELP } from './controls.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import { COLOURS, illustrated, lines, paragraphs, playButton } from '../../core/screens/style.ts';
import type { Message } from '../../platform/chat/message.ts';
import { classButtons } from '../adventure/screens/heroes.ts';
import { helpPicture, ILLUSTRATIONS, type Topic } from './pictures.ts';
import { sampleTextBoard } from './samples/adventure.ts';
import { FIRST_STEPS } from './samples/runs.ts';
import type { Context } from '../../core/context.ts';
import { loadHero } from '../adventure/heroes.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import { type Reply, show } from '../../platform/chat/reply.ts';

export const TOPICS = Object.keys(ILLUSTRATIONS) as Topic[];
const TABS_PER_ROW = 5;

export async function helpScreen(viewer: Viewer, wanted: string | undefined, hasHero: boolean): Promise<Message> {
  const { words } = viewer;
  const topic = TOPICS.find((each) => each === wanted) ?? 'start';
  const picture = await helpPicture(viewer, topic);
  const footer = lines(picture && words.say(`help-${topic}.caption`), topic === 'start' && words.say('help-credit'));
  const embed = {
    title: words.say(`help-${topic}.title`),
    description: paragraphs(
      words.say(`help-${topic}`),
      topic === 'settings' && picture && sampleTextBoard(viewer, FIRST_STEPS),
    ),
    footer: footer || undefined,
    color: COLOURS.gold,
  };
  const tabs = TOPICS.map((each) => ({
    id: HELP.id({ topic: each }),
    label: words.say(`help-${each}.tab`),
    disabled: each === topic,
  }));
  const rows = [tabs.slice(0, TABS_PER_ROW), tabs.slice(TABS_PER_ROW), hasHero ? [playButton(viewer)] : classButtons(viewer)];
  return illustrated(embed, rows, ILLUSTRATIONS[topic].file, picture, words.say(`help-${topic}.alt`));
}

export async function showHelp({ request, session, viewer }: Context, topic?: string): Promise<Reply> {
  return show(request, await helpScreen(viewer, topic, (await loadHero(session)) !== undefined));
}

export const HELP_PRESSES: PressHandler<Context>[] = [
  on(HELP, (context, { topic }) => showHelp(context, topic)),
];
