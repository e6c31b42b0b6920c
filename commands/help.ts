import { on } from '../src/chat/command.ts';
import { type Reply, show } from '../src/chat/reply.ts';
import { loadHero } from '../src/sessions/heroes.ts';
import { HELP } from '../src/views/controls.ts';
import { helpScreen } from '../src/views/help.ts';
import { type Context, described, type GameCommand } from './context.ts';

async function showHelp({ request, session, kit }: Context, topic?: string): Promise<Reply> {
  return show(request, await helpScreen(kit, topic, (await loadHero(session)) !== undefined));
}

export const help: GameCommand = (words) => ({
  definition: described(words, 'help'),
  worksEverywhere: true,
  run: (context) => showHelp(context),
  presses: [on(HELP, (context, { topic }) => showHelp(context, topic))],
});
