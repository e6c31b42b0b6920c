import { expect, test } from 'vitest';
import { BOARD, eventually, gate, RIDDLE, saying, startStage } from './stage.ts';

test('a command says who asked, where, and with which options', async () => {
  const { discord, received } = await startStage();
  const ada = discord.member({ name: 'Ada', locale: 'de' });
  const bo = discord.member({ name: 'Bo', nickname: 'Sir *Bo*' });
  const reply = await ada.command('duel', { rival: bo, stake: 0, ranked: false, arena: 'pit' });
  expect(received).toEqual([
    {
      id: reply.interaction.event.id,
      guildId: ada.guild.id,
      channelId: ada.guild.channelId,
      member: { id: ada.id, name: 'Ada', isBot: false },
      isManager: false,
      locale: 'de',
      guildLocale: 'en-US',
      allowed: { embeds: true, files: true },
      cannotPost: [],
      input: {
        kind: 'command',
        name: 'duel',
        options: { rival: { id: bo.id, name: 'Sir *Bo*', isBot: false }, stake: 0, ranked: false, arena: 'pit' },
      },
    },
  ]);
});

test('a bot given as an option is known for one', async () => {
  const { ada, discord, received } = await startStage();
  await ada.command('duel', { rival: discord.botUser });
  expect(received[0].input.options.rival).toEqual({ id: discord.botUser.id, name: 'Wanderhold', isBot: true });
});

test("a manager's subcommand brings a file that can be downloaded", async () => {
  const { discord, received } = await startStage();
  const admin = discord.member({ admin: true, nickname: 'Keeper' });
  await admin.command('map load', { file: { name: 'cave.json', bytes: '{}' } });
  const [{ input, isManager, member }] = received;
  expect([isManager, member.name]).toEqual([true, 'Keeper']);
  expect(input).toMatchObject({ name: 'map', subcommand: 'load', options: { file: { name: 'cave.json', size: 2 } } });
  expect(String(await input.options.file.download(2))).toBe('{}');
});

test.each([
  ['EmbedLinks', { embeds: false, files: true }],
  ['AttachFiles', { embeds: true, files: false }],
])('denying %s shows in what is allowed', async (permission, allowed) => {
  const { ada, discord, received } = await startStage();
  discord.denyBot([permission]);
  await ada.command('play');
  expect(received[0].allowed).toEqual(allowed);
});

test('autocomplete names the option being typed', async () => {
  const stage = await startStage();
  const choices = [{ name: 'Cave', value: 'cave' }];
  stage.script = (responder) => responder.suggest(choices);
  expect(await stage.ada.autocomplete('map show', 'name', 'ca')).toMatchObject({ ackType: 8, choices });
  const expected = { kind: 'autocomplete', name: 'map', subcommand: 'show', option: 'name', typed: 'ca' };
  expect(stage.received[0].input).toEqual(expected);
});

test.each(['public', 'private'])('buttons, menus and modals are presses on their %s message', async (visibility) => {
  const stage = await startStage();
  stage.script = (responder) => responder.reply(BOARD, visibility);
  const board = await stage.ada.command('play');
  await stage.ada.select(board, 'Use', 'potion');
  stage.script = (responder) => responder.showModal(RIDDLE);
  const riddle = await stage.ada.click(board, /north/i);
  stage.script = (responder) => responder.update(saying('Right'));
  await stage.ada.submitModal(riddle, { second: 'two', 'First word': 'one' });

  const message = { id: board.id, isPrivate: visibility === 'private' };
  expect(stage.received.slice(1).map(({ input }) => input)).toEqual([
    { kind: 'press', id: 'use', values: ['potion'], message },
    { kind: 'press', id: 'north', values: [], message },
    { kind: 'press', id: 'riddle', values: ['one', 'two'], message },
  ]);
  expect(stage.discord.message(board.id).text).toBe('Right');
});

test('an interaction outside a server is ignored', async () => {
  const { ada, discord, received } = await startStage();
  const { guild_id, member, ...event } = (await ada.command('play')).interaction.event;
  const direct = { ...event, id: '1', user: member.user, channel: { id: '2', type: 1 } };
  discord.world.gateway.send(ada.guild, 'INTERACTION_CREATE', direct);
  await ada.command('play');
  expect(received).toHaveLength(2);
});

test('a second delivery is dropped while the first is in hand, and handled again afterwards', async () => {
  const stage = await startStage();
  const { ada, discord } = stage;
  const { open, opened } = gate();
  stage.script = (responder) => opened.then(() => responder.reply(saying('First'), 'public'));
  const pending = ada.command('play');
  await eventually(() => expect(stage.received).toHaveLength(1));
  const [{ event }] = discord.world.unsettled;
  stage.script = (responder) => responder.reply(saying('Later'), 'public').catch((error) => error);
  discord.world.gateway.send(ada.guild, 'INTERACTION_CREATE', event);
  await ada.command('play');
  open();
  const first = await pending;
  expect(first).toMatchObject({ text: 'First', requests: 1 });

  expect((await discord.redeliver(first)).text).toBe('Later');
  expect(stage.received.at(-1).id).toBe(event.id);
  expect(await stage.outcomes.at(-1)).toMatchObject({ reason: 'lapsed' });
  expect(discord.message(first.id).text).toBe('First');
});

test('a handler that throws is logged without the token, and the bot carries on', async () => {
  const stage = await startStage();
  stage.script = async (responder) => {
    const [{ event }] = stage.discord.world.unsettled;
    await responder.reply(saying('Hello'), 'private');
    throw new Error(`Broke at ${event.token}`);
  };
  await stage.ada.command('play');
  await eventually(() => expect(stage.logs.at(-1)).toMatchObject({ level: 'error', detail: 'Broke at [token]' }));
  expect((await stage.ada.command('play')).text).toBe('Hello');
});
