import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, labelsOf, MINUTE, shareGame } from './server.ts';

const openServer = shareGame();
const MENU = /Announce the daily/;

/** A server at noon, which stops announcing when its test ends. */
function openAtNoon() {
  const server = openServer();
  const { clock, guild, database, pickChannels } = server;
  clock.now += DAY / 2 - (clock.now % DAY) + DAY;
  onTestFinished(() => database.prepare('DELETE FROM tasks').run());
  return { ...server, choose: (id = guild.channelId) => pickChannels(MENU, [id]) };
}

test('one comes when the channel is chosen, and then one in the first minutes of each day', async () => {
  const { choose, pass, publicMessages } = openAtNoon();
  await choose();
  await pass();
  expect(publicMessages().map(labelsOf)).toEqual([['Daily']]);
  await pass(DAY / 2 - 1);
  expect(publicMessages()).toHaveLength(1);
  await pass(10 * MINUTE);
  await pass(DAY / 2);
  expect(publicMessages()).toHaveLength(2);
  await pass(DAY / 2);
  expect(new Set(publicMessages().map(({ text }) => text)).size).toBe(3);
});

test('servers are spread over those minutes', async () => {
  const { database } = openAtNoon();
  for (let count = 0; count < 5; count++) await openAtNoon().choose();
  const dues = database.prepare("SELECT due FROM tasks WHERE queue = 'deadlines'").pluck().all();
  expect(new Set(dues.map((due) => due % DAY)).size).toBe(5);
  expect(Math.max(...dues.map((due) => due % DAY))).toBeLessThan(10 * MINUTE);
});

test('choosing again, or stopping and starting, does not repeat the day; stopping stops it', async () => {
  const { choose, press, pass, sentTo } = openAtNoon();
  for (const step of [choose, choose, () => press('Stop announcing'), choose, () => press('Stop announcing')]) {
    await step();
    await pass(MINUTE);
  }
  await pass(2 * DAY);
  expect(sentTo()).toHaveLength(1);
});

test('a week of downtime leaves no backlog, even of one that was waiting', async () => {
  const { choose, pass, publicMessages } = openAtNoon();
  await choose();
  await pass(7 * DAY);
  for (let minute = 0; minute < 5; minute++) await pass(MINUTE);
  expect(publicMessages()).toHaveLength(1);
});

describe('when Discord fails', () => {
  const only = /^\/channels/;

  test.each([false, true])('it is tried again, and is there once (the first had landed: %s)', async (landed) => {
    const { choose, pass, discord, publicMessages, sentTo } = openAtNoon();
    await choose();
    discord.failNext(4, { only, landed });
    await pass();
    await pass(MINUTE);
    expect(sentTo().at(-1).status).toBe(200);
    expect(publicMessages()).toHaveLength(1);
  });

  test('one that may have landed is not sent again after a long break', async () => {
    const { choose, pass, discord, sentTo } = openAtNoon();
    await choose();
    discord.failNext(4, { only, landed: true });
    await pass();
    await pass(60 * MINUTE);
    expect(sentTo()).toHaveLength(4);
    await pass(DAY);
    expect(sentTo()).toHaveLength(5);
  });
});

test('without Embed Links it is plain text, and no trouble', async () => {
  const { choose, pass, discord, guild, publicMessages, admin } = openAtNoon();
  discord.denyBot(['EmbedLinks'], guild.name);
  await choose();
  await pass();
  expect(publicMessages()).toMatchObject([{ embeds: [], content: expect.stringContaining('daily dungeon') }]);
  expect((await admin.command('settings')).text).not.toContain('has stopped');
});

describe.each([
  ['deleted', 'its channel was deleted', ({ guild }) => Object.assign(guild, { channelId: '1' })],
  ['forbidden', 'I may not post in', ({ discord, guild }) => discord.denyBot(['SendMessages'], guild.name)],
  ['hidden', 'I may not post in', ({ discord, guild }) => discord.denyBot(['ViewChannel'], guild.name)],
])('a channel that is %s', (_, why, spoil) => {
  async function openSpoilt() {
    const server = openAtNoon();
    const { channelId } = server.guild;
    await server.choose();
    await server.pass();
    spoil(server);
    await server.pass(DAY);
    const reportsTo = (member) => member.messages().filter(({ text }) => text.startsWith('⚠️') && text.includes(why));
    return { ...server, channelId, reportsTo };
  }

  test('is reported once, privately, to the next manager who comes, and is not tried again', async () => {
    const { ada, admin, join, pass, settle, sentTo, channelId, reportsTo, services, clock } = await openSpoilt();
    const tries = sentTo(channelId).length;
    const deputy = join('Deputy', { admin: true });
    await ada.command('help');
    await admin.autocomplete('play', 'map');
    await Promise.all([admin.command('help'), deputy.command('help')]);
    await settle();
    for (let day = 0; day < 3; day++) {
      await pass(DAY);
      await admin.command('help');
    }
    await settle();
    expect(reportsTo(ada)).toEqual([]);
    expect([...reportsTo(admin), ...reportsTo(deputy)]).toMatchObject([{ ephemeral: true }]);
    expect(sentTo(channelId)).toHaveLength(tries);
    expect(await services.store.queueLengths(clock.now)).toMatchObject({
      deadlines: { all: 0 },
      outbox: { all: 0 },
      announcements: { all: 0 },
    });
    expect((await admin.command('settings')).text).toContain(why);
  });

  test('stands in /settings until it is set anew, and then the day is announced after all', async () => {
    const { admin, discord, guild, choose, pass, publicMessages, reportsTo } = await openSpoilt();
    expect((await admin.command('settings')).text).toContain(why);
    discord.denyBot([], guild.name);
    guild.channelId = `${BigInt(guild.id) + 1n}`;
    expect((await choose()).text).not.toContain(why);
    await pass();
    expect(publicMessages()).toHaveLength(2);
    expect(reportsTo(admin)).toEqual([]);
  });
});
