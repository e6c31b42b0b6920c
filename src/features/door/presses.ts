import type { Context } from '../../core/context.ts';
import { channelOf, postPublicly } from '../../core/public/answers.ts';
import type { Reply } from '../../platform/chat/reply.ts';
import { DOOR, loadDoor, openDoor } from './door.ts';
import { doorPanel } from './screens/door.ts';

/** Posts a front door in this channel. It takes over from the last only once it has arrived. */
export async function postDoor(context: Context): Promise<Reply> {
  const { session, publicViewer } = context;
  const message = doorPanel(publicViewer, (await loadDoor(session))?.wins ?? []);
  const shown = { kind: DOOR, id: 'front', revision: 0, venue: channelOf(context) };
  return postPublicly(
    context,
    async () => ({ shown, message }),
    ({ venue }, messageId) => openDoor(session, { ...venue, messageId }),
  );
}
