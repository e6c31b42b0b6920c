import { randomBytes } from 'node:crypto';
import { achievements } from '../commands/achievements.ts';
import { adventures } from '../commands/adventures.ts';
import { attack } from '../commands/attack.ts';
import { battle } from '../commands/battle.ts';
import { create } from '../commands/create.ts';
import { daily } from '../commands/daily.ts';
import { descend } from '../commands/descend.ts';
import { doWords } from '../commands/do.ts';
import { duel } from '../commands/duel.ts';
import { help } from '../commands/help.ts';
import { leaderboard } from '../commands/leaderboard.ts';
import { look } from '../commands/look.ts';
import { map } from '../commands/map.ts';
import { move } from '../commands/move.ts';
import { party } from '../commands/party.ts';
import { play } from '../commands/play.ts';
import { privacy } from '../commands/privacy.ts';
import { raid } from '../commands/raid.ts';
import { season } from '../commands/season.ts';
import { settings } from '../commands/settings.ts';
import { spar } from '../commands/spar.ts';
import { status } from '../commands/status.ts';
import { tournament } from '../commands/tournament.ts';
import { wardrobe } from '../commands/wardrobe.ts';
import { loadContent } from './content/content.ts';
import { commandsOf, createBot } from './core/bot.ts';
import type { Feature } from './core/feature.ts';
import { CORE } from './core/index.ts';
import { startJobs } from './core/jobs/jobs.ts';
import { startClock } from './core/jobs/timekeeping.ts';
import { Studio } from './core/screens/studio.ts';
import { notice } from './core/screens/style.ts';
import type { Services } from './core/services.ts';
import { createStoryteller, STORY_THREAD, STORY_THREAD_LIMITS } from './core/storyteller.ts';
import { upgradeSaves } from './core/upgrade.ts';
import { ADVENTURE, createAdventureCache, everyDeparture } from './features/adventure/index.ts';
import { DAILY_DUNGEON } from './features/daily/index.ts';
import { DESCENT } from './features/descent/index.ts';
import { FRONT_DOOR } from './features/door/index.ts';
import { DUELS } from './features/duels/index.ts';
import { PARTIES } from './features/parties/index.ts';
import { PRIVACY } from './features/privacy/index.ts';
import { PRIZES } from './features/prizes/index.ts';
import { RAIDS } from './features/raids/index.ts';
import { RECORDS } from './features/records/index.ts';
import { REPORTS } from './features/reports/index.ts';
import { SEASONS } from './features/seasons/index.ts';
import { SETTINGS } from './features/settings/index.ts';
import { SHOWCASE } from './features/showcase/index.ts';
import { TOURNAMENTS } from './features/tournaments/index.ts';
import { UPLOADS } from './features/uploads/index.ts';
import { WARDROBES } from './features/wardrobe/index.ts';
import { CHECK_LIMITS, CHECK_WORKER, createChecker } from './maps/check/checker.ts';
import { createDailyMaker, DAILY_LIMITS, DAILY_WORKER } from './maps/generate/daily-maker.ts';
import { createPainter } from './pictures/painter.ts';
import type { Definition } from './platform/chat/definition.ts';
import type { Bot, Frontend, Log } from './platform/chat/frontend.ts';
import { EDIT_GAP_MS, Lanes } from './platform/chat/lanes.ts';
import type { Message } from './platform/chat/message.ts';
import type { Request } from './platform/chat/request.ts';
import { Turnstile } from './platform/chat/turnstile.ts';
import type { Settings } from './platform/runtime/settings.ts';
import { Thread } from './platform/runtime/thread.ts';
import { WorkerPool } from './platform/runtime/workers.ts';
import { openStore } from './platform/store/open.ts';

/** The order matters twice: a server's own map hides a shipped one of its name, and a duel comes before a bout or a raid. */
export const FEATURES: Feature[] = [
  CORE,
  { ...ADVENTURE, commands: [play, create, move, look, doWords, attack, status, achievements] },
  { ...DAILY_DUNGEON, commands: [daily] },
  { ...DESCENT, commands: [descend] },
  { ...SEASONS, commands: [season] },
  { ...WARDROBES, commands: [wardrobe] },
  { ...DUELS, commands: [duel, spar] },
  { ...TOURNAMENTS, commands: [tournament] },
  { ...RAIDS, commands: [raid] },
  { ...PARTIES, commands: [party] },
  RECORDS,
  { commands: [leaderboard] },
  { commands: [battle] },
  FRONT_DOOR,
  { ...SETTINGS, commands: [settings] },
  { ...PRIVACY, commands: [privacy] },
  { commands: [help] },
  { ...UPLOADS, commands: [map] },
  { ...SHOWCASE, commands: [adventures] },
  REPORTS,
  PRIZES,
];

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
    features: FEATURES,
    adventures: createAdventureCache(),
    checkMap: createChecker(new WorkerPool(CHECK_WORKER, CHECK_LIMITS), content.rules),
    makeDaily: createDailyMaker(new WorkerPool(DAILY_WORKER, DAILY_LIMITS), content.rules),
    tellStory: createStoryteller(new Thread(STORY_THREAD, STORY_THREAD_LIMITS)),
    duelTurnMs: settings.DUEL_TURN_SECONDS * 1000,
    privacyUrl: settings.PRIVACY_URL,
    now: Date.now,
    newId: () => randomBytes(6).toString('base64url'),
  };
  await upgradeSaves(services);
  await startClock(services, settings.SHARDS?.[0]);
  return services;
}

/** The commands as the bot registers them, with no database opened. */
export function loadDefinitions(): Definition[] {
  return commandsOf(FEATURES, loadContent().catalogue).map(({ definition }) => definition);
}

export function createApp(services: Services, log: Log): App {
  const { content } = services;
  const painter = createPainter();
  const studio = new Studio(content, painter, log);
  const lanes = new Lanes(EDIT_GAP_MS);
  let served: Frontend | undefined;
  const isDeleted = (guildId: string, channelId: string): boolean => served?.isDeleted(guildId, channelId) ?? false;
  const bot = createBot({ services, studio, log, isDeleted }, lanes);
  const refusal = ({ locale, allowed }: Request, id: string): Message => notice(studio.viewer(locale, allowed), id);
  const turnstile = new Turnstile(bot, refusal);
  return {
    bot: { ...bot, handle: (request, responder) => turnstile.handle(request, responder) },
    tooFast: (request) => refusal(request, 'too-fast'),
    picturesPending: () => studio.pending,
    serve(frontend) {
      served = frontend;
      painter
        .prepare(everyDeparture(content))
        .catch((err: unknown) => log.error({ err }, 'Pictures could not be prepared'));
      const jobs = startJobs({ services, frontend, studio, lanes, log });
      return async () => {
        turnstile.close();
        await Promise.all([jobs.stop(), frontend.close()]);
        await services.store.close();
      };
    },
  };
}
