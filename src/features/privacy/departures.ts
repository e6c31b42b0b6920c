// Which applications are in each server. Several may share a database, and the playground counts as one. This decides
// who takes a server's tasks, and when a server that has removed the bot is erased.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type DocumentKind, splitKey } from '../../core/documents.ts';
import type { Services } from '../../core/services.ts';
import { type Transaction, transact } from '../../core/transaction.ts';
import { DAY_MS } from '../../engine/durations.ts';
import { NO_SERVER } from '../../platform/store/store.ts';

export const DEPARTED_KEPT_DAYS = 30;
const REVIEWS_AT_ONCE = 100;
/** Short, as a restore can take a record away. */
const NOTED_FOR_MS = 10_000;
const MOST_NOTED = 10_000;

/** What a front end knows of its own place in servers. */
interface Application {
  applicationId: string;
  hasServer(guildId: string): boolean | undefined;
}

/** `member`: the bot was seen in the server. `heard`: presses come from it without the bot. `left`: a member was removed. */
const STATES = ['member', 'heard', 'left'] as const;
type State = (typeof STATES)[number];

const presenceSchema = z.object({
  guildId: z.string(),
  applications: z.record(z.string(), z.object({ state: z.enum(STATES), since: z.int() })),
});

/** With a server's id after it, the tag that gives that server's tasks to the application. */
export const servedBy = (applicationId: string): string => `served-by/${applicationId}/`;
const stateTag = (applicationId: string, state: State): string => `application/${applicationId}/${state}`;

/** By server. It is not the server's own, so it outlasts an erasure that is cut short. */
export const PRESENCE: DocumentKind<z.infer<typeof presenceSchema>> = {
  name: 'presence',
  isGlobal: true,
  schema: presenceSchema,
  tags({ guildId, applications }) {
    const all = Object.entries(applications);
    const present = all.filter(([, { state }]) => state !== 'left');
    return [
      ...all.map(([id, { state }]) => stateTag(id, state)),
      // When all have left, stakes still have to go back and drafts to be dropped.
      ...(present.length > 0 ? present : all).map(([id]) => servedBy(id) + guildId),
    ];
  },
};

async function setState(tx: Transaction, applicationId: string, guildId: string, state: State): Promise<void> {
  const { applications = {} } = (await tx.peek(PRESENCE, guildId)) ?? {};
  if (applications[applicationId]?.state === state) return;
  tx.write(PRESENCE, guildId, {
    guildId,
    applications: { ...applications, [applicationId]: { state, since: tx.now } },
  });
}

/** Gives what to call for each press. It reads once in a while for a server, and writes only if something has changed. */
export function listenToServers(services: Services, application: Application): (guildId: string) => Promise<void> {
  const noted = new LRUCache<string, State>({ max: MOST_NOTED, ttl: NOTED_FOR_MS });
  return async (guildId) => {
    const state = application.hasServer(guildId) ? 'member' : 'heard';
    if (noted.get(guildId) === state) return;
    noted.set(guildId, state);
    try {
      await transact({ services, guildId: NO_SERVER }, (tx) => setState(tx, application.applicationId, guildId, state));
    } catch (error) {
      noted.delete(guildId);
      throw error;
    }
  };
}

type News = 'left' | 'erased';

function review(services: Services, application: Application, guildId: string): Promise<News | undefined> {
  const { applicationId } = application;
  return transact({ services, guildId: NO_SERVER }, async (tx) => {
    const { applications = {} } = (await tx.peek(PRESENCE, guildId)) ?? {};
    const state = applications[applicationId]?.state;
    const isMember = application.hasServer(guildId);
    if (isMember) await setState(tx, applicationId, guildId, 'member');
    if (isMember !== false || state === undefined) return undefined;
    if (state === 'member') {
      await setState(tx, applicationId, guildId, 'left');
      return 'left';
    }
    const haveAllLeft = Object.values(applications).every(
      ({ state, since }) => state === 'left' && tx.now - since >= DEPARTED_KEPT_DAYS * DAY_MS,
    );
    if (!haveAllLeft || services.clock?.doubtMs) return undefined;
    await services.store.eraseServer(guildId);
    tx.delete(PRESENCE, guildId);
    return 'erased';
  });
}

/**
 * Notes the servers that the bot is in or has left, and erases each that it was in, left long enough ago, and has not
 * heard from since. Where `hasServer` cannot say, nothing changes.
 */
export async function reviewDepartures(
  services: Services,
  application: Application,
  log: { info(fields: object, message: string): void },
  stopping?: AbortSignal,
): Promise<void> {
  const { store } = services;
  const states = new Map<string, State>();
  for (const state of STATES) {
    const documents = await store.tagged(stateTag(application.applicationId, state));
    for (const { key } of documents) states.set(splitKey(key).id, state);
  }
  const changing = [...new Set([...states.keys(), ...(await store.servers())])].filter((guildId) => {
    const [isMember, state] = [application.hasServer(guildId), states.get(guildId)];
    return isMember ? state !== 'member' : isMember === false && (state === 'member' || state === 'left');
  });

  async function reviewAndLog(guild: string): Promise<void> {
    const news = await review(services, application, guild);
    if (news === 'left') log.info({ guild, keptDays: DEPARTED_KEPT_DAYS }, 'A server has removed the bot');
    if (news === 'erased') log.info({ guild }, 'Erased a server that removed the bot and was not heard from again');
  }

  // Arrivals go many to a commit, as their tasks wait for them. Erasures go one by one, so as not to hold up presses.
  const arrivals = changing.filter((guildId) => application.hasServer(guildId));
  const departures = changing.filter((guildId) => !application.hasServer(guildId));
  while (arrivals.length > 0 && !stopping?.aborted) {
    await Promise.all(arrivals.splice(0, REVIEWS_AT_ONCE).map(reviewAndLog));
  }
  for (const guildId of departures) if (!stopping?.aborted) await reviewAndLog(guildId);
}
