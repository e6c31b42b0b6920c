import { fitToChannel } from '../chat/fit.ts';
import type { Message } from '../chat/message.ts';
import type { Allowance } from '../chat/request.ts';
import { splitKey } from '../sessions/documents.ts';
import { loadMatch, markPosted, markShown, type ShownMatch } from '../sessions/duels/matches.ts';
import type { Scope } from '../sessions/services.ts';
import { matchMessage } from '../views/duel/match.ts';
import type { JobContext } from './context.ts';

const BATCH = 20;
const RETRY_MS = 15_000;
const MAX_ATTEMPTS = 20;
const TEXT_ONLY: Allowance = { embeds: false, files: false };

/** Edits the match's message, or posts a new one if it is gone. False if the channel does not allow that. */
async function send(
  { frontend }: JobContext,
  scope: Scope,
  { match, venue }: ShownMatch,
  message: Message,
): Promise<boolean> {
  const edited = venue.messageId ? await frontend.edit(venue.channelId, venue.messageId, message) : 'gone';
  if (edited !== 'gone') return edited === 'edited';
  // A challenge that came to nothing is not worth a new message.
  if (match.stage.kind === 'closed') return true;
  const posted = await frontend.post(venue.channelId, venue.messageId ? { ...message, notify: [] } : message);
  if (typeof posted === 'object') await markPosted(scope, match.id, posted.id);
  return posted !== 'forbidden';
}

async function redraw(context: JobContext, scope: Scope, id: string): Promise<void> {
  const shown = await loadMatch(scope, id);
  if (!shown) return;
  // The channel's permissions may have changed since the last press. If even text is refused, /play shows the duel.
  for (const allowed of [shown.venue.allowed, TEXT_ONLY]) {
    const message = await matchMessage(context.studio.kit(shown.venue.locale, allowed), shown.match);
    if (await send(context, scope, shown, fitToChannel(message, allowed))) break;
  }
  await markShown(scope, id, shown.revision);
}

/** Brings public messages up to date where no press did: after a time-out, a press elsewhere, or a lost answer. */
export async function sendOutbox(context: JobContext): Promise<void> {
  const { services, lanes, log } = context;
  const now = services.now();
  const tasks = await services.store.claim('outbox', now, now + RETRY_MS, BATCH);
  const sending = tasks.map(async (task) => {
    const scope = { services, guildId: task.guildId };
    const { id } = splitKey(task.key);
    try {
      const lane = (await loadMatch(scope, id))?.venue.messageId ?? id;
      await lanes.run(lane, () => redraw(context, scope, id));
    } catch (err) {
      log.warn({ outbox: task.key, attempts: task.attempts, err }, 'A message could not be brought up to date');
      if (task.attempts < MAX_ATTEMPTS) return;
    }
    await services.store.finish(task);
  });
  await Promise.all(sending);
}
