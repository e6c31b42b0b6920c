import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../src/platform/discord/client.ts';
import { startDiscord } from '../../local-discord/index.ts';
import { eventually } from './stage.ts';

test('the client remembers nobody but the bot, and no messages', async () => {
  const discord = await startDiscord();
  const client = createClient(discord, console, new AbortController().signal);
  onTestFinished(() => client.destroy().then(discord.close));
  discord.world.commands = [{ id: '1', name: 'play' }];
  const components = [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'go', label: 'Go' }] }];
  client.on('interactionCreate', (interaction) => interaction.reply({ content: 'Hello', components }));
  await client.login(discord.token);
  await eventually(() => expect(client.isReady()).toBe(true));

  const board = await discord.member().command('play');
  await discord.member().click(board, 'Go');
  const { id, channelId } = discord.guild();
  expect([...client.users.cache.keys()]).toEqual([discord.botUser.id]);
  expect([...client.guilds.cache.get(id).members.cache.keys()]).toEqual([discord.botUser.id]);
  expect(client.channels.cache.get(channelId).messages.cache.size).toBe(0);
});
