import { type Context, described, type GameCommand } from '../src/core/context.ts';
import { HELP } from '../src/core/controls.ts';
import { loadHero } from '../src/features/adventure/heroes.ts';
import { helpScreen } from '../src/features/help/help.ts';
import { on } from '../src/platform/chat/command.ts';
import { type Reply, show } from '../src/platform/chat/reply.ts';

async function showHelp({ request, session, viewer }: Context, topic?: string): Promise<Reply> {
  return show(request, await helpScreen(viewer, topic, (await loadHero(session)) !== undefined));
}

export const help: GameCommand = (words) => ({
  definition: described(words, 'help'),
  worksEverywhere: true,
  run: (context) => showHelp(context),
  presses: [on(HELP, (context, { topic }) => showHelp(context, topic))],
});
