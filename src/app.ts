import { randomBytes } from 'node:crypto';
import { createBot } from '../commands/bot.ts';
import { COMMANDS } from '../commands/index.ts';
import type { Definition } from './chat/definition.ts';
import { translated } from './chat/definition.ts';
import type { Bot, Frontend, Log } from './chat/frontend.ts';
import { EDIT_GAP_MS, Lanes } from './chat/lanes.ts';
import type { Message } from './chat/message.ts';
import type { Request } from './chat/request.ts';
import { Turnstile } from './chat/turnstile.ts';
import { loadContent } from './content/content.ts';
import { startJobs } from './jobs/jobs.ts';
import { CHECK_LIMITS, CHECK_WORKER, createChecker } from './maps/checker.ts';
import { createDailyMaker, DAILY_LIMITS, DAILY_WORKER } from './maps/daily-maker.ts';
import type { Settings } from './runtime/settings.ts';
import { Thread } from './runtime/thread.ts';
import { WorkerPool } from './runtime/workers.ts';
import { CAMPAIGN_MODE } from './sessions/adventure/campaign.ts';
import { createWorldCache } from './sessions/adventure/worlds.ts';
import { DAILY_MODE, PRACTICE_MODE } from './sessions/daily/modes.ts';
import { RECORD_MODE } from './sessions/records/mode.ts';
import type { Services } from './sessions/services.ts';
import { upgradeSaves } from './sessions/upgrade.ts';
import { PLAY_TEST_MODE, UPLOAD_MODE } from './sessions/uploads/modes.ts';
import { openStore } from './store/open.ts';
import { everyDeparture } from './views/adventure/departures.ts';
import { ENCODER_THREAD, type Encoder } from './views/pictures/mosaic/encoder.ts';
import type { EncodedTile } from './views/pictures/mosaic/jpeg.ts';
import { createPainter } from './views/pictures/painter.ts';
import { Studio } from './views/studio.ts';
import { notice } from './views/style.ts';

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
    tooFast: ({ locale, allowed }) => notice(studio.kit(locale, allowed), 'too-fast'),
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
