import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBot, startDiscord } from '../../local-discord/index.ts';
import { eventually } from './stage.ts';

const folder = mkdtempSync(join(tmpdir(), 'counting-bot-'));
const outfile = join(folder, 'bot.cjs');
const command = [process.execPath, outfile];

beforeAll(async () => {
  const entryPoints = [fileURLToPath(new URL('counting-bot.ts', import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', external: ['zlib-sync'], logLevel: 'error' });
});
afterAll(() => rmSync(folder, { recursive: true }));

async function start() {
  const discord = await startDiscord({ shards: 2 });
  onTestFinished(discord.close);
  return discord;
}

test('a bot process keeps its database through a stop and a kill', async () => {
  const discord = await start();
  const bot = await launchBot(discord, { command });
  const ada = discord.member({ guild: 'beta' });
  expect((await ada.command('count')).text).toBe('1');
  expect(await bot.stop()).toBe(0);
  expect(bot.running).toBe(false);
  await expect(ada.command('count')).rejects.toThrow(/No bot is connected/);

  await bot.restart();
  const unanswered = ada.command('hang').catch((error) => error);
  expect(await bot.kill()).toBe('SIGKILL');
  expect((await unanswered).message).toMatch(/went away/);
  await bot.restart();
  expect((await ada.command('count')).text).toBe('2');
});

test('a bot that is stopped while reconnecting stays away', async () => {
  const discord = await start();
  const bot = await launchBot(discord, { command });
  discord.dropSockets();
  await eventually(() => expect(bot.output).toMatch(/reconnecting/));
  expect(await bot.stop()).toBe(0);
});

test('two processes share the shards', async () => {
  const discord = await start();
  const launch = (shard) => launchBot(discord, { command, env: { SHARDS: `[${shard}]`, SHARD_COUNT: '2' } });
  await Promise.all([launch(0), launch(1)]);
  for (const guild of ['alpha', 'beta']) expect((await discord.member({ guild }).command('count')).text).toBe('1');
});

test('a bot that cannot start is reported with its output', async () => {
  const launching = launchBot(await start(), { command, env: { DISCORD_TOKEN: 'wrong' } });
  await expect(launching).rejects.toThrow(/ended \(1\).*refused the bot token/s);
});
