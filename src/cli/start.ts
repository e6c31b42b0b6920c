import { createApp, createServices } from '../app.ts';
import type { Bot, Frontend } from '../chat/frontend.ts';
import { createLog } from '../runtime/log.ts';
import { loadSettings, type Settings } from '../runtime/settings.ts';

/** A request that hangs must not keep the process from ending. */
const STOP_MS = 8000;

async function openFrontend(bot: Bot, settings: Settings, onFatal: (reason: string) => void): Promise<Frontend> {
  if (settings.DISCORD_TOKEN) {
    const { connectDiscord } = await import('../discord/connect.ts');
    const discord = await connectDiscord(bot, {
      token: settings.DISCORD_TOKEN,
      apiUrl: settings.DISCORD_API_URL,
      onFatal,
    });
    console.log(`Wanderhold is online as ${discord.botName}. Add it to a server with this link:\n${discord.inviteUrl}`);
    return discord;
  }
  const { startPlayground } = await import('../playground/server.ts');
  const playground = await startPlayground(bot, { port: settings.PORT });
  console.log(`Play Wanderhold in your browser: ${playground.url}`);
  console.log('To run it on Discord instead, put DISCORD_TOKEN in a file named .env. The page says how.');
  return playground;
}

export async function start(): Promise<void> {
  const settings = loadSettings(process.env, process.cwd());
  const log = createLog(settings);
  const app = createApp(await createServices(settings), log);
  let close: (() => Promise<void>) | undefined;
  let isStopping = false;

  function stop(exitCode: number): void {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(exitCode), STOP_MS);
    // Exits outright, as discord.js may reconnect after it has been destroyed.
    void Promise.resolve(close?.()).finally(() => process.exit(exitCode));
  }

  process.on('SIGTERM', () => stop(0)).on('SIGINT', () => stop(0));
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected and not handled'));
  const frontend = await openFrontend(app.bot, settings, (reason) => {
    console.error(reason);
    stop(1);
  });
  close = app.serve(frontend);
  console.log(`Games are saved in ${settings.DATABASE_PATH}`);
}
