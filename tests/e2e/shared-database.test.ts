import { expect, onTestFinished, test } from 'vitest';
import { launchPlayground } from '../cli/wanderhold.ts';
import { launchBot, startDiscord } from '../local-discord/index.ts';
import { eventually } from '../platform/discord/stage.ts';
import { commitOf, task } from '../platform/store/commits.ts';
import { sqliteDatabase } from '../platform/store/databases.ts';
import { beginClassic } from './table.ts';

const PLAYGROUND = '100000000000000001';
const STRANGER = '123456789012345678';

async function local() {
  const discord = await startDiscord();
  onTestFinished(discord.close);
  return discord;
}

test("the playground and the bot each take their own server's tasks, and touch no other's", async () => {
  const { open, sql, settings } = sqliteDatabase();
  const [store, discord] = [await open(), await local()];
  const live = discord.guild().id;
  const setTasks = (guildId) => {
    const tasks = ['deadlines', 'outbox'].map((queue) => task(`match/${guildId}/1`, 0, 0, queue));
    return store.commit(commitOf({ guildId, tasks }));
  };
  const waiting = () => sql("SELECT guild, attempts FROM tasks WHERE key LIKE 'match/%' ORDER BY guild");
  const untouched = (...guilds) => guilds.flatMap((guild) => Array(2).fill({ guild, attempts: 0 }));
  for (const guildId of [PLAYGROUND, STRANGER, live]) await setTasks(guildId);

  const playground = await launchPlayground(settings);
  await eventually(async () => expect(await waiting()).toEqual(untouched(STRANGER, live)));
  playground.child.kill('SIGTERM');
  await playground.ended;

  await setTasks(PLAYGROUND);
  await launchBot(discord, { env: settings });
  await eventually(async () => expect(await waiting()).toEqual(untouched(PLAYGROUND, STRANGER)));
});

test('time-outs run in a server that the bot is not in, once it has been heard from', async () => {
  const discord = await local();
  discord.deleteGuild('alpha');
  const bot = await launchBot(discord, { env: { DUEL_TURN_SECONDS: '1' } });
  const [ada, bo] = [discord.member(), discord.member()];
  await Promise.all([beginClassic(ada), beginClassic(bo)]);
  await bo.click(await ada.command('duel', { opponent: bo }), 'Accept');
  await discord.waitForMessage(/Round 2/i);
  expect(bot.output).not.toContain('removed the bot');
});
