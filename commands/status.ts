import { type Context, described, type GameCommand, privateViewerOf } from '../src/core/context.ts';
import { DRINK, PACK, STATUS, WEAR } from '../src/core/controls.ts';
import type { Viewer } from '../src/core/screens/studio.ts';
import { loadCurrentRun } from '../src/features/adventure/load.ts';
import { isSecret, pressOnRun } from '../src/features/adventure/showing.ts';
import type { CurrentRun } from '../src/features/adventure/current-run.ts';
import { heroOffer } from '../src/features/adventure/screens/heroes.ts';
import { packScreen } from '../src/features/adventure/screens/pack.ts';
import { statusScreen } from '../src/features/adventure/screens/status.ts';
import { standingOf } from '../src/features/duels/standings.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Message } from '../src/platform/chat/message.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';

async function showSheet(
  context: Context,
  draw: (viewer: Viewer, current: CurrentRun) => Message | Promise<Message>,
): Promise<Reply> {
  const { request, session, viewer } = context;
  const current = await loadCurrentRun(session);
  if (current && isSecret(context, current)) return whisper(await draw(privateViewerOf(context), current));
  return show(request, current ? await draw(viewer, current) : heroOffer(viewer));
}

async function showStatus(context: Context): Promise<Reply> {
  const standing = await standingOf(context.session);
  return showSheet(context, (viewer, current) => statusScreen(viewer, current, standing));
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
