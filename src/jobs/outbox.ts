import { fitToChannel } from '../chat/fit.ts';
import type { Message } from '../chat/message.ts';
import type { Allowance } from '../chat/request.ts';
import { splitKey } from '../sessions/documents.ts';
import { loadMatch, markPosted, markShown, type ShownMatch } from '../sessions/duels/matches.ts';
import type { Scope } from '../sessions/services.ts';
import { matchMessage } from '../views/duel/match.ts';
import type { JobContext } from './context.ts';

type Task = Awaited<ReturnType<JobContext['services']['store']['claim']>>[number];

const MAX_UNDER_WAY = 50;
const RETRY_MS = 15_000;
const MAX_ATTEMPTS = 20;
const TEXT_ONLY: Allowance = { embeds: false, files: false };

/** Edits the match's message, or posts a new one if it is gone. False if the channel does not allow that. */
async function send({ frontend }: JobContext, scope: Scope, shown: ShownMatch, message: Message): Promise<boolean> {
  const { channelId, messageId } = shown.venue;
  const edited = messageId ? await frontend.edit(channelId, messageId, message) : 'gone';
  if (edited !== 'gone') return edited === 'edited';
  // A challenge that came to nothing is not worth a new message.
  if (shown.match.stage.kind === 'closed') return true;
  const posted = await frontend.post(channelId, message);
  if (typeof posted === 'object') await markPosted(scope, shown, posted.id);
  return posted !== 'forbidden';
}

async function redraw(context: JobContext, scope: Scope, id: string, isRetry: boolean): Promise<void> {
  const shown = await loadMatch(scope, id);
  if (!shown) return;
  // An earlier message, even one that seemed to fail, may have notified the opponent already.
  const isQuiet = isRetry || shown.venue.messageId !== undefined;
  // The channel's permissions may have changed since the last press. If even text is refused, /play shows the duel.
  for (const allowed of [shown.venue.allowed, TEXT_ONLY]) {
    const message = await matchMessage(context.studio.kit(shown.venue.locale, allowed), shown.match);
    if (await send(context, scope, shown, fitToChannel(isQuiet ? { ...message, notify: [] } : message, allowed))) break;
  }
  await markShown(scope, id, shown.revision);
}

async function deliver(context: JobContext, task: Task): Promise<void> {
  const { services, lanes, log } = context;
  const scope = { services, guildId: task.guildId };
  const { id } = splitKey(task.key);
  try {
    // The match's own lane comes first, because the delivery before this one may post a new message.
    await lanes.run(task.key, async () => {
      const lane = (await loadMatch(scope, id))?.venue.messageId ?? id;
      await lanes.run(lane, () => redraw(context, scope, id, task.attempts > 1));
    });
  } catch (err) {
    log.warn({ outbox: task.key, attempts: task.attempts, err }, 'A message could not be brought up to date');
    if (task.attempts < MAX_ATTEMPTS) return;
  }
  await services.store.finish(task);
}

/** Brings public messages up to date where no press did: after a time-out, a press elsewhere, or a lost answer. */
export class Outbox {
  readonly #context: JobContext;
  readonly #underWay = new Set<Promise<void>>();

  constructor(context: JobContext) {
    this.#context = context;
  }

  /** Starts what is due and does not wait for it, so that one slow channel holds up no other duel. */
  async dispatch(): Promise<void> {
    const { services, log } = this.#context;
    const now = services.now();
    for (const task of await services.store.claim('outbox', now, now + RETRY_MS, MAX_UNDER_WAY - this.#underWay.size)) {
      const delivery: Promise<void> = deliver(this.#context, task)
        .catch((err: unknown) => log.error({ outbox: task.key, err }, 'An outbox task could not be finished'))
        .finally(() => this.#underWay.delete(delivery));
      this.#underWay.add(delivery);
    }
  }

  async drain(): Promise<void> {
    await Promise.all(this.#underWay);
  }
}
