import { fileURLToPath } from 'node:url';
import { launchBot, startDiscord } from '../local-discord/index.ts';

/** The bot, with what `npm start` sets. */
export const WANDERHOLD = { env: { MALLOC_ARENA_MAX: '1' } };

export const FLOOR = { command: [process.execPath, fileURLToPath(new URL('./floor-bot.mjs', import.meta.url))] };

/** Runs `measure` on a fresh process and a fresh local Discord. An error in the bot's log spoils the figures. */
export async function inArena(launch, measure) {
  const discord = await startDiscord();
  try {
    const bot = await launchBot(discord, launch);
    const figures = await measure(bot, discord);
    await bot.stop();
    const error = bot.output.split('\n').find((line) => line.includes('"level":"error"'));
    if (error) throw new Error(`The bot logged an error: ${error}`);
    return figures;
  } finally {
    await discord.close();
  }
}
