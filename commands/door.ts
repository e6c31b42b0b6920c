import type { Reply } from '../src/chat/reply.ts';
import { loadDoor, openDoor } from '../src/sessions/door/door.ts';
import { doorPanel } from '../src/views/door/door.ts';
import type { Context } from './context.ts';
import { channelOf } from './posting.ts';

/** Posts a front door in this channel. It takes over from the last only once it has arrived. */
export async function postDoor(context: Context): Promise<Reply> {
  const { session, publicKit } = context;
  const message = doorPanel(publicKit, (await loadDoor(session))?.wins ?? []);
  const onPosted = (messageId: string): Promise<void> => openDoor(session, { ...channelOf(context), messageId });
  return { kind: 'message', message, visibility: 'public', onPosted };
}
