import { describe, expect, test, vi } from 'vitest';
import { personKey } from '../../../src/core/documents.ts';
import { content } from '../../core/services.ts';
import { UPDATE } from '../table.ts';
import { DAY, labelsOf, shareGame } from './server.ts';

const openServer = shareGame();
const CHANNELS = /Allow play/;
const LANGUAGE = /server's language/;
const STAKES = /Cap the stakes/;

describe("a member's settings", () => {
  test('need no hero, and offer nothing of the server', async () => {
    const screen = await openServer().ada.command('settings');
    expect(screen.ephemeral).toBe(true);
    expect(labelsOf(screen)).toEqual(['Choose your language…', 'Use text boards']);
  });

  test('text boards follow the person to another server, and leave nothing stored when undone', async () => {
    const { ada, bo, discord, services } = openServer();
    const hero = { name: 'Aria', class: 'wizard' };
    const screen = await ada.click(await ada.command('settings'), 'Use text boards');
    expect(screen).toMatchObject({ ackType: UPDATE, text: expect.stringContaining('text, with no pictures') });
    const elsewhere = discord.member({ name: ada.name, guild: 'beta' });
    expect(await services.store.tagged(personKey(ada.id))).toHaveLength(1);
    expect((await elsewhere.command('create', hero)).files).toEqual([]);
    expect((await bo.command('create', hero)).files).toHaveLength(1);

    await ada.click(screen, 'Use picture boards');
    expect((await elsewhere.command('play')).files).toHaveLength(1);
    expect(await services.store.count('preferences/')).toBe(0);
  });

  test("a language applies at once, overrules Discord's, and can be left to it again", async () => {
    const { join } = openServer();
    const ana = join('Ana', { locale: 'es-ES' });
    const german = await ana.select(await ana.command('settings'), /idioma/, 'de');
    expect(german.text).toContain('Deine Einstellungen');
    expect((await ana.command('settings')).text).toContain('Deine Einstellungen');
    expect((await ana.select(german, /Sprache/, 'automatic')).text).toContain('Tus ajustes');
  });
});

test("someone who is no longer a manager can use none of the server's controls", async () => {
  const { admin, guild, pickChannels, publicMessages } = openServer();
  await pickChannels(CHANNELS, [guild.channelId]);
  const screen = await pickChannels(/Announce/, [guild.channelId]);
  admin.admin = false;
  const answers = [
    await admin.select(screen, STAKES, '0'),
    await admin.select(screen, LANGUAGE, 'de'),
    await admin.selectChannels(screen, CHANNELS, []),
    await admin.selectChannels(screen, /Announce/, ['1']),
  ];
  for (const label of ['Make adventures public', 'Post the front door', 'Allow all channels', 'Stop announcing']) {
    answers.push(await admin.click(screen, label));
  }
  for (const { text } of answers) expect(text).toContain('Manage Server');
  admin.admin = true;
  expect((await admin.command('settings')).text).toBe(screen.text);
  expect(publicMessages()).toEqual([]);
});

describe("a server's language", () => {
  const said = (language, id) => content.catalogue.for(language).say(id);

  test('is that of new public messages and of no private one, and can be left to Discord again', async () => {
    const { ada, pick } = openServer();
    expect((await pick(LANGUAGE, 'de')).text).toContain('**Language of public messages:** Deutsch');
    expect((await ada.command('battle')).text).toContain(said('de', 'battle-offer'));
    expect((await ada.command('play')).text).toContain('Choose your hero');
    await pick(LANGUAGE, 'automatic');
    expect((await ada.command('battle')).text).toContain(said('en', 'battle-offer'));
  });

  test('reaches the door, the announcements and the duels that were there before it', async () => {
    const { ada, bo, guild, discord, press, pick, pickChannels, pass, settle, publicMessages } = openServer();
    const door = await press('Post the front door');
    await pickChannels(/Announce/, [guild.channelId]);
    await pass();
    for (const member of [ada, bo]) await member.command('create', { name: 'Hero', class: 'warrior' });
    const duel = await bo.click(await ada.command('duel', { opponent: bo }), 'Accept');
    await settle();
    await pick(LANGUAGE, 'es');
    await ada.command('attack');
    await pass();
    expect(discord.message(door.id).text).toContain(said('es', 'door-footer'));
    expect(labelsOf(discord.message(duel.id))).toContain(said('es', 'button-yield'));
    await pass(2 * DAY);
    expect(publicMessages().at(-1).text).toContain(said('es', 'announcement-title'));
    await press('Stop announcing');
  });
});

describe('allowed channels', () => {
  test('elsewhere a command is told where to go and does nothing, but /settings and /help work', async () => {
    const { ada, addChannel, pickChannels } = openServer();
    const [games, arena] = [addChannel(), addChannel()];
    const screen = await pickChannels(CHANNELS, [games, arena]);
    expect(screen.components.find(({ max_values }) => max_values === 25).default_values).toHaveLength(2);
    expect(await ada.command('create', { name: 'Aria', class: 'queen' })).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining(`<#${games}> and <#${arena}>`),
    });
    for (const name of ['settings', 'help']) expect((await ada.command(name)).text).not.toContain(games);
    ada.channel = { id: arena };
    expect((await ada.command('play')).text).toContain('Choose your hero');
  });

  test('a thread counts as its parent, and a channel does not count as its category', async () => {
    const { ada, addChannel, pickChannels } = openServer();
    const games = addChannel();
    await pickChannels(CHANNELS, [games]);
    ada.channel = { id: '77', type: 11, parent_id: games };
    expect((await ada.command('play')).text).toContain('Choose your hero');
    ada.channel = { id: '78', type: 0, parent_id: games };
    expect((await ada.command('play')).text).toContain(games);
  });

  test('a duel that is under way is played out, but gets no rematch there', async () => {
    const { ada, bo, addChannel, pickChannels, discord } = openServer();
    const challenge = await ada.click(await ada.command('duel', { opponent: bo }), 'Wizard');
    const games = addChannel();
    await pickChannels(CHANNELS, [games]);
    const duel = await bo.click(challenge, 'Queen');
    await ada.click(duel, 'Attack');
    const second = await bo.click(duel, 'Guard');
    expect(second.text).toContain('Round 2');
    const over = await bo.click(await bo.click(second, 'Yield'), 'Yield');
    expect(labelsOf(over)).toContain('Rematch');
    expect((await bo.click(over, 'Rematch')).text).toContain(games);
    expect(discord.message(challenge.id).text).not.toContain(games);
  });

  test('deleted channels are not named, and when none is left the game is open everywhere', async () => {
    const { ada, admin, addChannel, deleteChannel, pickChannels } = openServer();
    const [games, arena] = [addChannel(), addChannel()];
    await pickChannels(CHANNELS, [games, arena]);
    deleteChannel(games);
    expect((await ada.command('play')).text).toContain(`played in <#${arena}>.`);
    deleteChannel(arena);
    expect((await ada.command('play')).text).toContain('Choose your hero');
    expect((await admin.command('settings')).text).toContain('**Channels:** all');
  });
});

test('the cap on stakes holds for a challenge, for its acceptance and for a rematch', async () => {
  const { ada, bo, pick } = openServer();
  for (const member of [ada, bo]) await member.command('create', { name: 'Hero', class: 'warrior' });
  const refused = { ephemeral: true, text: expect.stringContaining('this server allows up to 5') };
  await pick(STAKES, '5');
  expect(await ada.command('duel', { opponent: bo, stake: 6 })).toMatchObject(refused);

  await pick(STAKES, '10');
  const challenge = await ada.command('duel', { opponent: bo, stake: 10 });
  await pick(STAKES, '5');
  expect(await bo.click(challenge, 'Accept')).toMatchObject(refused);

  await pick(STAKES, 'none');
  const over = await bo.click(await bo.click(await bo.click(challenge, 'Accept'), 'Yield'), 'Yield');
  await pick(STAKES, '5');
  expect(await bo.click(over, 'Rematch')).toMatchObject(refused);

  await pick(STAKES, '0');
  expect((await ada.command('duel', { opponent: bo, stake: 1 })).text).toContain('allows no stakes');
  expect((await ada.command('duel', { opponent: bo })).ephemeral).toBe(false);
});

describe('settings that cannot be read', () => {
  async function spoil(change) {
    const server = openServer();
    const { admin, guild, database } = server;
    await server.pickChannels(CHANNELS, [server.addChannel()]);
    await admin.click(await server.press('My settings'), 'Use text boards');
    database
      .prepare(`UPDATE documents SET ${change} WHERE key IN (?, ?)`)
      .run(`server/${guild.id}/settings`, `preferences//${admin.id}`);
    return server;
  }

  test.each([`body = '7'`, `body = '{'`, `body = '{"channels":3,"language":{}}'`])(
    '%s: are the defaults, and can be set',
    async (change) => {
      const { admin, press } = await spoil(change);
      expect((await admin.command('play')).text).toContain('Choose your hero');
      const own = await admin.click(await press('My settings'), 'Use text boards');
      expect(own.text).toContain('no pictures');
      const server = await admin.click(await admin.click(own, 'Server settings'), 'Make adventures public');
      expect(server.text).toContain('Adventures:** public');
    },
  );

  test('in a newer format: are logged, and lock nobody out', async () => {
    const { admin, log } = await spoil('format = 99');
    expect((await admin.command('play')).text).toContain('Choose your hero');
    expect(log.error.mock.calls.splice(0).map(([, said]) => said)).toEqual(Array(2).fill('Settings could not be read'));
  });
});

test('settings cost a request two reads', async () => {
  const { ada, services } = openServer();
  const read = vi.spyOn(services.store, 'read');
  await ada.command('settings');
  expect(read).toHaveBeenCalledTimes(2);
  read.mockRestore();
});
