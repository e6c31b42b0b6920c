export { launchBot } from './bot-process.ts';
export { startDiscord } from './discord.ts';
