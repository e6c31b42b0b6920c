import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { type App, createApp, createServices } from '../app.ts';
import type { Services } from '../core/services.ts';
import { PLAYER } from '../features/adventure/index.ts';
import { listenToServers, servedBy } from '../features/privacy/index.ts';
import type { Bot, Frontend, Log } from '../platform/chat/frontend.ts';
import { meterBot, meterLog } from '../platform/chat/metering.ts';
import { limitPresses } from '../platform/chat/press-limit.ts';
import { createLog } from '../platform/runtime/log.ts';
import type { Metrics } from '../platform/runtime/metrics.ts';
import { loadSettings, redactorFor, type Settings } from '../platform/runtime/settings.ts';
import { makePrivate } from '../platform/store/files.ts';
import { cautionsAbout, nameOfStore } from '../platform/store/open.ts';
import { lockShards } from '../platform/store/shard-locks.ts';
import type { Watched } from './monitoring.ts';

/**
 * On a roomy machine V8 lets the heap grow fourfold between collections, and canvases and buffers wait for those too.
 * After one busy spell it would also take a press's objects for long-lived ones, and make them in the old heap.
 * Collecting short-lived objects (a "scavenge") takes 2 ms, so waking other threads to help costs more than it saves.
 */
const THRIFTY_HEAP = '--heap-growing-percent=40 --no-allocation-site-pretenuring --no-parallel-scavenge';

const NEW_GAME =
  'This is a new game, with no heroes yet. If you have one already, stop, and start from its folder or set DATABASE_PATH.';

interface Life {
  stopping: AbortSignal;
  onFatal(reason: string): void;
}

type OpenFrontend = Frontend & { isOnline(): boolean };

async function openFrontend(
  bot: Bot,
  settings: Settings,
  { stopping, onFatal }: Life,
  now: () => number,
): Promise<OpenFrontend> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, SHARDS: ids, SHARD_COUNT: count } = settings;
  if (token) {
    const { connectDiscord } = await import('../platform/discord/connect.ts');
    const shards = ids && count ? { ids, count } : undefined;
    const discord = await connectDiscord(bot, { token, apiUrl, shards, now, stopping, onFatal });
    console.log(`Wanderhold is online as ${discord.botName}. Add it to a server with this link:\n${discord.inviteUrl}`);
    return discord;
  }
  const { startPlayground } = await import('../platform/playground/server.ts');
  const playground = await startPlayground(bot, { port: settings.PORT, now });
  console.log(`Play Wanderhold in your browser: ${playground.url}`);
  console.log('To run it on Discord instead, put DISCORD_TOKEN in a file named .env. The page says how.');
  return { ...playground, isOnline: () => !stopping.aborted };
}

async function monitor({ METRICS_HOST, METRICS_PORT }: Settings, watched: Watched): Promise<Metrics | undefined> {
  if (METRICS_PORT === undefined) return undefined;
  const { startMonitoring } = await import('./monitoring.ts');
  const { metrics, url } = await startMonitoring(watched, { host: METRICS_HOST, port: METRICS_PORT });
  console.log(`Health and metrics: ${url}/healthz and ${url}/metrics`);
  return metrics;
}

/** Notes the server of each press. Those that come while the front end is starting are noted by `attach`. */
function listening(bot: Bot, services: Services): { bot: Bot; attach(frontend: Frontend): Promise<unknown> } {
  const early = new Set<string>();
  let hear = async (guildId: string): Promise<unknown> => early.add(guildId);
  const note = (guildId: string): Promise<unknown> =>
    hear(guildId).catch((err: unknown) => bot.log.warn({ err }, 'A server could not be noted as heard from'));
  return {
    bot: {
      ...bot,
      async handle(request, responder) {
        await Promise.all([note(request.guildId), bot.handle(request, responder)]);
      },
    },
    attach(frontend) {
      hear = listenToServers(services, frontend);
      services.store.claimOnly(servedBy(frontend.applicationId));
      return Promise.all([...early].map(note));
    },
  };
}

async function run(settings: Settings, log: Log, life: Life): Promise<void> {
  const services = await createServices(settings);
  const { store } = services;
  for (const caution of cautionsAbout(settings)) console.log(`Warning: ${caution}`);
  let app: App | undefined;
  let frontend: OpenFrontend | undefined;
  let unlock: (() => Promise<void>) | undefined;
  let isNew: boolean;
  try {
    unlock = await lockShards(settings);
    isNew = (await store.count(`${PLAYER.name}/`)) === 0;
    const metrics = await monitor(settings, {
      store,
      now: services.now,
      log,
      isOnline: () => frontend?.isOnline() ?? false,
      picturesPending: () => app?.picturesPending() ?? 0,
    });
    const metered = metrics ? meterLog(log, metrics) : log;
    process.on('unhandledRejection', (err) => metered.error({ err }, 'A promise was rejected and not handled'));
    app = createApp(services, metered);
    const bot = limitPresses(metrics ? meterBot(app.bot, metrics) : app.bot, {
      perSecond: settings.PRESSES_PER_SECOND,
      refusal: app.tooFast,
      onRefused: () => metrics?.refused(),
    });
    life.stopping.throwIfAborted();
    const listener = listening(bot, services);
    frontend = await openFrontend(listener.bot, settings, life, services.now);
    await listener.attach(frontend);
  } catch (error) {
    await store.close();
    await unlock?.();
    if (life.stopping.aborted) return;
    throw error;
  }
  const close = app.serve(frontend);
  console.log(`Games are saved in ${await nameOfStore(settings)}${isNew ? `\n${NEW_GAME}` : ''}`);
  if (!life.stopping.aborted) await once(life.stopping, 'abort');
  await close();
  await unlock();
}

/** Resolves once `stopping` has fired and all that was in flight is finished. `fail` is to fire it. */
export async function serve(stopping: AbortSignal, fail: () => void): Promise<void> {
  setFlagsFromString(THRIFTY_HEAP);
  const given = loadSettings(process.env, process.cwd());
  // The playground has no shards.
  const settings = given.DISCORD_TOKEN ? given : { ...given, SHARDS: undefined, SHARD_COUNT: undefined };
  makePrivate('.env');
  const log = createLog(settings);
  const redact = redactorFor(settings);
  // Left to itself, Node would print the error with all that hangs on it, and not wait for the presses in flight.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'An error was thrown and not caught');
    fail();
  });

  function onFatal(reason: string): void {
    console.error(redact(reason));
    fail();
  }

  await run(settings, log, { stopping, onFatal }).catch((error: unknown) =>
    onFatal(error instanceof Error ? error.message : String(error)),
  );
}
