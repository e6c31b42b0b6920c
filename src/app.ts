import { randomBytes } from 'node:crypto';
import { COMMANDS } from '../commands/index.ts';
import { loadContent } from './content/content.ts';
import { createBot } from './core/bot.ts';
import { startJobs } from './core/jobs/jobs.ts';
import { Studio } from './core/screens/studio.ts';
import { notice } from './core/screens/style.ts';
import type { Services } from './core/services.ts';
import { upgradeSaves } from './core/upgrade.ts';
import { CAMPAIGN_MODE } from './features/adventure/campaign.ts';
import { everyDeparture } from './features/adventure/screens/departures.ts';
import { createWorldCache } from './features/adventure/worlds.ts';
import { DAILY_MODE, PRACTICE_MODE } from './features/daily/modes.ts';
import { RECORD_MODE } from './features/records/mode.ts';
import { PLAY_TEST_MODE, UPLOAD_MODE } from './features/uploads/modes.ts';
import { CHECK_LIMITS, CHECK_WORKER, createChecker } from './maps/check/checker.ts';
import { createDailyMaker, DAILY_LIMITS, DAILY_WORKER } from './maps/generate/daily-maker.ts';
import { ENCODER_THREAD, type Encoder } from './pictures/mosaic/encoder.ts';
import type { EncodedTile } from './pictures/mosaic/jpeg.ts';
import { createPainter } from './pictures/painter.ts';
import type { Definition } from './platform/chat/definition.ts';
import { translated } from './platform/chat/definition.ts';
import type { Bot, Frontend, Log } from './platform/chat/frontend.ts';
import { EDIT_GAP_MS, Lanes } from './platform/chat/lanes.ts';
import type { Message } from './platform/chat/message.ts';
import type { Request } from './platform/chat/request.ts';
import { Turnstile } from './platform/chat/turnstile.ts';
import type { Settings } from './platform/runtime/settings.ts';
import { Thread } from './platform/runtime/thread.ts';
import { WorkerPool } from './platform/runtime/workers.ts';
import { openStore } from './platform/store/open.ts';

/** The game, ready to be put behind either front end. */
export interface App {
  bot: Bot;
  /** What a member over the press limit is told. It reads no database. */
  tooFast(request: Request): Message;
  picturesPending(): number;
  /** Starts the jobs. What it returns stops them and the front end, and then closes the database. */
  serve(frontend: Frontend): () => Promise<void>;
}

export async function createServices(settings: Settings): Promise<Services> {
  const content = loadContent();
  const services = {
    store: await openStore(settings),
    content,
    modes: [CAMPAIGN_MODE, UPLOAD_MODE, RECORD_MODE, DAILY_MODE, PRACTICE_MODE, PLAY_TEST_MODE],
    worlds: createWorldCache(),
    checkMap: createChecker(new WorkerPool(CHECK_WORKER, CHECK_LIMITS), content.rules),
    makeDaily: createDailyMaker(new WorkerPool(DAILY_WORKER, DAILY_LIMITS), content.rules),
    duelTurnMs: settings.DUEL_TURN_SECONDS * 1000,
    privacyUrl: settings.PRIVACY_URL,
    now: Date.now,
    newId: () => randomBytes(6).toString('base64url'),
  };
  await upgradeSaves(services);
  return services;
}

function encoderOnThread(): Encoder {
  const thread = new Thread<EncodedTile[]>(ENCODER_THREAD);
  return (pixels) => thread.ask(pixels);
}

/** The commands as the bot registers them, with no database opened. */
export function loadDefinitions(): Definition[] {
  const { catalogue } = loadContent();
  return COMMANDS.map((command) => translated(command, catalogue).definition);
}

export function createApp(services: Services, log: Log, encode = encoderOnThread()): App {
  const { content } = services;
  const painter = createPainter(encode);
  const turnstile = new Turnstile();
  const studio = new Studio(content, painter, log, () => turnstile.isBehind);
  const lanes = new Lanes(EDIT_GAP_MS);
  let served: Frontend | undefined;
  const isDeleted = (guildId: string, channelId: string): boolean => served?.isDeleted(guildId, channelId) ?? false;
  const bot = createBot(COMMANDS, { services, studio, log, isDeleted }, lanes);
  return {
    bot: turnstile.guard(bot),
    tooFast: ({ locale, allowed }) => notice(studio.viewer(locale, allowed), 'too-fast'),
    picturesPending: () => studio.pending,
    serve(frontend) {
      served = frontend;
      painter
        .prepare(everyDeparture(content))
        .catch((err: unknown) => log.error({ err }, 'Pictures could not be prepared'));
      const jobs = startJobs({ services, frontend, studio, lanes, log });
      return async () => {
        await Promise.all([jobs.stop(), frontend.close()]);
        await services.store.close();
      };
    },
  };
}
