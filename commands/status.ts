import { on } from '../src/chat/command.ts';
import { type Reply, show } from '../src/chat/reply.ts';
import { loadAdventure } from '../src/sessions/adventure/load.ts';
import { standingOf } from '../src/sessions/duels/standings.ts';
import { packScreen } from '../src/views/adventure/pack.ts';
import { DRINK, PACK, STATUS, WEAR } from '../src/views/controls.ts';
import { heroOffer } from '../src/views/heroes.ts';
import { statusScreen } from '../src/views/status.ts';
import { type Context, described, type GameCommand, pressOnRun } from './context.ts';

async function showStatus({ request, session, kit }: Context): Promise<Reply> {
  const adventure = await loadAdventure(session);
  return show(request, adventure ? statusScreen(kit, adventure, await standingOf(session)) : heroOffer(kit));
}

export const status: GameCommand = (words) => ({
  definition: described(words, 'status'),
  run: showStatus,
  presses: [
    on(STATUS, showStatus),
    on(PACK, async ({ request, session, kit }) => {
      const adventure = await loadAdventure(session);
      return show(request, adventure ? packScreen(kit, adventure) : heroOffer(kit));
    }),
    on(DRINK, (context, drawn, { values: [item = ''] }) => pressOnRun(context, drawn, { kind: 'drink', item })),
    on(WEAR, (context, drawn, { values: [value = ''] }) => {
      const [item = '', instead] = value.split(':');
      return pressOnRun(context, drawn, { kind: 'wear', item, instead });
    }),
  ],
});
