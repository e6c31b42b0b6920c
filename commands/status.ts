import { type Context, described, type GameCommand, privateKitOf } from '../src/core/context.ts';
import { DRINK, PACK, STATUS, WEAR } from '../src/core/controls.ts';
import type { Kit } from '../src/core/screens/studio.ts';
import { loadAdventure } from '../src/features/adventure/load.ts';
import { isSecret, pressOnRun } from '../src/features/adventure/presses.ts';
import type { Adventure } from '../src/features/adventure/rules/campaign-run.ts';
import { heroOffer } from '../src/features/adventure/screens/heroes.ts';
import { packScreen } from '../src/features/adventure/screens/pack.ts';
import { statusScreen } from '../src/features/adventure/screens/status.ts';
import { standingOf } from '../src/features/duels/standings.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Message } from '../src/platform/chat/message.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';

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
