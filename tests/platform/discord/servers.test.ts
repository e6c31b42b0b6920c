import { expect, test, vi } from 'vitest';
import { eventually, gate, prepareStage, startStage } from './stage.ts';

const STRANGER = '123456789012345678';

test('an outage is no removal, a removal is one, and an invitation undoes it', async () => {
  const { discord, frontend, ada } = await startStage();
  const { id } = discord.guild('beta');
  // Events keep their order, so an answer to this shows that the bot has heard what came before.
  const hasBeta = () => ada.command('play').then(() => frontend.hasServer(id));
  expect(await hasBeta()).toBe(true);
  discord.deleteGuild('beta', { unavailable: true });
  expect(await hasBeta()).toBe(true);
  discord.deleteGuild('beta');
  expect(await hasBeta()).toBe(false);
  discord.restoreGuild('beta');
  expect(await hasBeta()).toBe(true);
  expect([frontend.hasServer(STRANGER), frontend.hasServer('')]).toEqual([false, undefined]);
});

test('a start tells a server in an outage from one that removed the bot meanwhile', async () => {
  const stage = await prepareStage({ guilds: ['alpha', 'beta', 'gamma'] });
  stage.discord.deleteGuild('beta', { unavailable: true });
  stage.discord.deleteGuild('gamma');
  const { frontend, discord } = await stage.connect();
  expect(discord.world.guilds.map(({ id }) => frontend.hasServer(id))).toEqual([true, true, false]);
});

test('a shard that is down knows nothing, and its next session shows a removal that it never heard', async () => {
  const { discord, frontend, logs } = await startStage();
  const known = () => discord.world.guilds.map(({ id }) => frontend.hasServer(id));
  const { open, opened: whileDown } = gate();
  vi.spyOn(logs, 'push').mockImplementationOnce(() => open([frontend.isOnline(), ...known()]));
  discord.world.gateway.endSessions(() => true);
  discord.deleteGuild('beta');
  discord.dropSockets();
  expect(await whileDown).toEqual([false, undefined, undefined]);
  await eventually(() => expect(known()).toEqual([true, false]));
});

test("another process's servers are unknown, and so is every server after closing", async () => {
  const { discord, frontend } = await (await prepareStage()).connect({ shards: { ids: [0], count: 2 } });
  const known = () => discord.world.guilds.map(({ id }) => frontend.hasServer(id));
  expect(known()).toEqual([true, undefined]);
  await frontend.close();
  expect(known()).toEqual([undefined, undefined]);
});
