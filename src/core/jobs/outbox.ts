import { createHash } from 'node:crypto';
import { fitToChannel } from '../../platform/chat/fit.ts';
import { DeliveryError } from '../../platform/chat/frontend.ts';
import type { Message } from '../../platform/chat/message.ts';
import { type Allowance, TEXT_ONLY } from '../../platform/chat/request.ts';
import { keyOf, skipUnreadable, splitKey } from '../documents.ts';
import { declarationOf, declarationsOf } from '../feature.ts';
import { markPosted, markRefused, markShown, type Poster, type Posting, type Shown } from '../public/postings.ts';
import { forgetReply, loadReply, REPLY } from '../public/replies.ts';
import { loadServer } from '../server-settings.ts';
import type { Scope } from '../services.ts';
import { transact } from '../transaction.ts';
import type { JobContext } from './context.ts';
import { errandFor } from './errands.ts';

type Task = Awaited<ReturnType<JobContext['services']['store']['claim']>>[number];

/**
 * How many deliveries of each queue may be under way. Announcements have a queue of their own, so that no game waits
 * behind them, and five at each poll use at most half of the 50 requests a second that Discord allows.
 */
const QUEUES = [
  { queue: 'outbox', most: 50 },
  { queue: 'announcements', most: 5 },
] as const;
const RETRY_MS = 15_000;
const MAX_ATTEMPTS = 20;

/** The same for every try at one post, even by another process, so that Discord keeps only the first. */
function nonceOf({ guildId }: Scope, { kind, id, venue }: Shown): string {
  return createHash('sha256')
    .update(`${keyOf(kind, guildId, id)} ${venue.messageId}`)
    .digest('hex')
    .slice(0, 24);
}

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
  const posted = await frontend.post(channelId, { nonce: nonceOf(scope, shown), ...message });
  if (typeof posted === 'string') return posted;
  // Discord may have answered with the message of an earlier try, which shows an earlier revision.
  if (shown.revision > 1 && !message.nonce) await frontend.edit(channelId, posted.id, message);
  await markPosted(scope, shown, posted.id);
  return undefined;
}

async function redraw(context: JobContext, scope: Scope, poster: Poster, mayHaveNotified: boolean): Promise<void> {
  const { venue } = poster.shown;
  const isQuiet = mayHaveNotified || venue.messageId !== undefined;
  const language = (await loadServer(scope).catch(skipUnreadable))?.language ?? venue.locale;
  const attempt = async (allowed: Allowance): ReturnType<typeof send> => {
    const message = await poster.draw(context.studio.viewer(language, allowed));
    return send(context, scope, poster, fitToChannel(isQuiet ? { ...message, notify: [] } : message, allowed));
  };
  let refusal = await attempt(venue.allowed);
  // The channel's permissions may have changed since the last press.
  if (refusal === 'forbidden') refusal = await attempt(TEXT_ONLY);
  if (refusal) await poster.onRefused?.(refusal);
  await (refusal ? markRefused : markShown)(scope, poster.shown);
}

/**
 * Finds out what became of a public answer that was never confirmed, and makes it the posting's message if it arrived.
 * Resolves to whether it may have notified anyone.
 */
async function settleReply({ frontend }: JobContext, scope: Scope, name: string): Promise<boolean> {
  const reply = await loadReply(scope, name);
  if (!reply) return false;
  const found = await frontend.findReply?.(reply.ticket);
  if (typeof found === 'object') await adoptMessage(scope, kindIn(name), reply.posting, found.id);
  await forgetReply(scope, name);
  return found !== 'unsent';
}

/** The posting that a task is about, as `kind/id`. */
function postingOf(task: Task): string {
  const { kind, id } = splitKey(task.key);
  return kind === REPLY.name ? id : `${kind}/${id}`;
}

function kindIn(name: string): string {
  return name.slice(0, name.indexOf('/'));
}

async function deliver(context: JobContext, task: Task): Promise<void> {
  const { services, lanes, log } = context;
  const scope = { services, guildId: task.guildId };
  const errand = errandFor(services, task.key);
  if (errand) {
    await errand.run(context, scope, splitKey(task.key).id);
    return services.store.finish(task);
  }
  const name = postingOf(task);
  const kind = kindIn(name);
  const load = async (): Promise<Poster | undefined> =>
    declarationOf(services, kind)?.poster?.(scope, name.slice(kind.length + 1));
  try {
    const mayHaveNotified = (await settleReply(context, scope, name)) || task.attempts > 1;
    const update = async (): Promise<void> => {
      const poster = await load();
      if (poster) await redraw(context, scope, poster, mayHaveNotified);
    };
    const messageId = (await load())?.shown.venue.messageId;
    if (messageId && lanes.isBusy(messageId)) {
      // A press's answer is still uploading. It may finish this task, or a later revision may take the task's place.
      await lanes.run(messageId, async () => {});
      if (!(await services.store.isQueued(task))) return;
    }
    await (messageId ? lanes.pace(messageId, update) : update());
  } catch (err) {
    log.warn({ outbox: task.key, attempts: task.attempts, err }, 'A message could not be brought up to date');
    // However long Discord is down, the message is due when it is back.
    const isOutage = err instanceof DeliveryError && err.reason === 'unreachable';
    if (isOutage || task.attempts < MAX_ATTEMPTS) return;
  }
  await services.store.finish(task);
}

/** Brings public messages up to date where no press did: after a time-out, a press elsewhere, or a lost answer. */
export class Outbox {
  readonly #context: JobContext;
  readonly #queues = QUEUES.map((each) => ({ ...each, underWay: new Set<Promise<void>>() }));

  constructor(context: JobContext) {
    this.#context = context;
  }

  /** Starts what is due and does not wait for it, so that one slow channel holds up no other. */
  async dispatch(): Promise<void> {
    const { services, lanes, log } = this.#context;
    const now = services.now();
    for (const { queue, most, underWay } of this.#queues) {
      for (const task of await services.store.claim(queue, now, now + RETRY_MS, most - underWay.size)) {
        // The posting's own lane comes first, because the delivery before this one may post a new message.
        const delivery: Promise<void> = lanes
          .coalesce(`${task.guildId}/${postingOf(task)}`, () => deliver(this.#context, task))
          .catch((err: unknown) => log.error({ outbox: task.key, err }, 'An outbox task could not be finished'))
          .finally(() => underWay.delete(delivery));
        underWay.add(delivery);
      }
    }
  }

  async drain(): Promise<void> {
    await Promise.all(this.#queues.flatMap(({ underWay }) => [...underWay]));
  }
}

/** Records that an answer which showed `posting` did arrive, as the command would have done had it heard so. */
async function adoptMessage(scope: Scope, kind: string, posting: Posting, messageId: string): Promise<void> {
  const { adopt, poster } = declarationOf(scope.services, kind) ?? {};
  if (adopt) return adopt(scope, { ...posting.venue, messageId });
  const shown = (await poster?.(scope, posting.id))?.shown;
  if (shown) await markPosted(scope, { ...posting, kind: shown.kind }, messageId);
}

/** Where a restart has emptied the channels, has the outbox show again each public message that is still in use. */
export async function redrawLostMessages({ services, frontend, log }: JobContext): Promise<void> {
  const guildId = frontend.lostMessagesIn;
  if (guildId === undefined) return;
  await queueLiveMessages({ services, guildId }).catch((err: unknown) =>
    log.error({ err }, 'The messages from before the restart could not be brought back'),
  );
}

async function queueLiveMessages(scope: Scope): Promise<void> {
  for (const { kind: posted, poster: load } of declarationsOf(scope.services.features)) {
    if (!load) continue;
    for (const key of await scope.services.store.keys(keyOf(posted, scope.guildId, ''))) {
      const poster = await load(scope, splitKey(key).id).catch(skipUnreadable);
      // A panel such as the front door is never posted afresh, but is in use until it is deleted.
      const isInUse = poster?.isWorthPosting || poster?.onDeleted !== undefined;
      if (!isInUse || poster?.shown.venue.messageId === undefined) continue;
      const { kind, id, revision } = poster.shown;
      await transact(scope, async (tx) => tx.schedule('outbox', kind, id, tx.now, revision));
    }
  }
}
