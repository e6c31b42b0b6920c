import { fitToChannel } from '../chat/fit.ts';
import type { Message } from '../chat/message.ts';
import type { Allowance } from '../chat/request.ts';
import { splitKey } from '../sessions/documents.ts';
import { markPosted, markShown } from '../sessions/postings.ts';
import type { Scope } from '../sessions/services.ts';
import type { JobContext } from './context.ts';
import { POSTERS, type Poster } from './posters.ts';

type Task = Awaited<ReturnType<JobContext['services']['store']['claim']>>[number];

const MAX_UNDER_WAY = 50;
const RETRY_MS = 15_000;
const MAX_ATTEMPTS = 20;
const TEXT_ONLY: Allowance = { embeds: false, files: false };

/** Edits the posting's message, or posts a new one if it is gone. Says why, if the channel does not allow that. */
async function send(
  { frontend }: JobContext,
  scope: Scope,
  { shown, isWorthPosting, onDeleted }: Poster,
  message: Message,
): Promise<'gone' | 'forbidden' | undefined> {
  const { channelId, messageId } = shown.venue;
  const edited = messageId ? await frontend.edit(channelId, messageId, message) : 'gone';
  if (edited === 'forbidden') return edited;
  if (edited === 'gone' && !isWorthPosting) await onDeleted?.();
  if (edited === 'edited' || !isWorthPosting) return undefined;
  const posted = await frontend.post(channelId, message);
  if (typeof posted === 'string') return posted;
  await markPosted(scope, shown, posted.id);
  return undefined;
}

async function redraw(context: JobContext, scope: Scope, poster: Poster, isRetry: boolean): Promise<void> {
  const { venue } = poster.shown;
  // An earlier message, even one that seemed to fail, may have notified its members already.
  const isQuiet = isRetry || venue.messageId !== undefined;
  const attempt = async (allowed: Allowance): ReturnType<typeof send> => {
    const message = await poster.draw(context.studio.kit(venue.locale, allowed));
    return send(context, scope, poster, fitToChannel(isQuiet ? { ...message, notify: [] } : message, allowed));
  };
  let refusal = await attempt(venue.allowed);
  // The channel's permissions may have changed since the last press.
  if (refusal === 'forbidden') refusal = await attempt(TEXT_ONLY);
  if (refusal) await poster.onRefused?.(refusal);
  await markShown(scope, poster.shown);
}

async function deliver(context: JobContext, task: Task): Promise<void> {
  const { services, lanes, log } = context;
  const scope = { services, guildId: task.guildId };
  const { kind, id } = splitKey(task.key);
  const load = async (): Promise<Poster | undefined> => POSTERS.get(kind)?.(scope, id);
  try {
    await lanes.pace((await load())?.shown.venue.messageId ?? id, async () => {
      const poster = await load();
      if (poster) await redraw(context, scope, poster, task.attempts > 1);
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

  /** Starts what is due and does not wait for it, so that one slow channel holds up no other. */
  async dispatch(): Promise<void> {
    const { services, lanes, log } = this.#context;
    const now = services.now();
    for (const task of await services.store.claim('outbox', now, now + RETRY_MS, MAX_UNDER_WAY - this.#underWay.size)) {
      // The posting's own lane comes first, because the delivery before this one may post a new message.
      const delivery: Promise<void> = lanes
        .coalesce(task.key, () => deliver(this.#context, task))
        .catch((err: unknown) => log.error({ outbox: task.key, err }, 'An outbox task could not be finished'))
        .finally(() => this.#underWay.delete(delivery));
      this.#underWay.add(delivery);
    }
  }

  async drain(): Promise<void> {
    await Promise.all(this.#underWay);
  }
}
