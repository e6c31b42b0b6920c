import { on } from '../src/chat/command.ts';
import type { Message } from '../src/chat/message.ts';
import { type Reply, show, whisper } from '../src/chat/reply.ts';
import type { Adventure } from '../src/game/campaign/adventure.ts';
import { loadAdventure } from '../src/sessions/adventure/load.ts';
import { standingOf } from '../src/sessions/duels/standings.ts';
import { packScreen } from '../src/views/adventure/pack.ts';
import { DRINK, PACK, STATUS, WEAR } from '../src/views/controls.ts';
import { heroOffer } from '../src/views/heroes.ts';
import { statusScreen } from '../src/views/status.ts';
import type { Kit } from '../src/views/studio.ts';
import { isSecret, pressOnRun } from './adventure.ts';
import { type Context, described, type GameCommand, privateKitOf } from './context.ts';

async function showSheet(
  context: Context,
  draw: (kit: Kit, adventure: Adventure) => Message | Promise<Message>,
): Promise<Reply> {
  const { request, session, kit } = context;
  const adventure = await loadAdventure(session);
  if (adventure && isSecret(context, adventure)) return whisper(await draw(privateKitOf(context), adventure));
  return show(request, adventure ? await draw(kit, adventure) : heroOffer(kit));
}

async function showStatus(context: Context): Promise<Reply> {
  const standing = await standingOf(context.session);
  return showSheet(context, (kit, adventure) => statusScreen(kit, adventure, standing));
}

export const status: GameCommand = (words) => ({
  definition: described(words, 'status'),
  run: showStatus,
  presses: [
    on(STATUS, showStatus),
    on(PACK, (context) => showSheet(context, packScreen)),
    on(DRINK, (context, drawn, { values: [item = ''] }) => pressOnRun(context, drawn, { kind: 'drink', item })),
    on(WEAR, (context, drawn, { values: [value = ''] }) => {
      const [item = '', instead] = value.split(':');
      return pressOnRun(context, drawn, { kind: 'wear', item, instead });
    }),
  ],
});
