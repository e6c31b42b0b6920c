import { expect, test, vi } from 'vitest';
import { errorsOf, shareBot } from '../table.ts';

const table = shareBot();

test.each([
  ['deleted', 'its channel was deleted', 1, (guild) => Object.assign(guild, { channelId: '1' })],
  // One try is the embed and then plain text.
  ['forbidden', 'I may not post in', 2, (guild) => table.discord.denyBot(['SendMessages'], guild.name)],
])(
  'the real process tries a %s channel once and reports it once, across kill -9',
  async (guild, why, requests, spoil) => {
    const { discord, bot } = table;
    const manager = discord.member({ guild, admin: true });
    const { channelId } = manager.guild;
    const tries = () => discord.requests.filter(({ path }) => path.startsWith(`/channels/${channelId}/`));
    const reports = () => manager.messages().filter(({ text }) => text.startsWith('⚠️') && text.includes(why));

    spoil(manager.guild);
    await manager.selectChannels(await manager.command('settings'), /Announce the daily/, [channelId]);
    await vi.waitUntil(async () => (await manager.command('help')) && reports().length > 0, 10_000);
    await bot.kill();
    await bot.restart();
    await manager.command('help');

    expect((await manager.command('settings')).text).toContain(why);
    expect([tries().length, reports().length, errorsOf(bot)]).toEqual([requests, 1, []]);
  },
);
