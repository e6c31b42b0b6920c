import { describe, expect, test, vi } from 'vitest';
import { eventually, gate, prepareStage, saying, startStage } from './stage.ts';

const ONE_SENTENCE = /^[A-Z][^\n]*, so [^\n.]*\.$/;
const COMMANDS = /commands$/;

describe('starting', () => {
  test('asks for the Guilds intent alone, on as many shards as Discord advises', async () => {
    const { discord } = await startStage({ shards: 2 });
    const sessions = discord.world.gateway.sessions.map(({ shard, intents }) => `${shard} ${intents}`);
    expect(sessions.sort()).toEqual(['0,2 1', '1,2 1']);
  });

  test('takes only the shards that it is given, and leaves the commands to shard 0', async () => {
    const { discord, frontend } = await (await prepareStage()).connect({ shards: { ids: [1], count: 2 } });
    await eventually(() => expect(frontend.isOnline()).toBe(true));
    expect(discord.world.commands).toEqual([]);
    expect(discord.world.gateway.sessions.map(({ shard }) => shard)).toEqual([[1, 2]]);
    expect(frontend.onlineSince(discord.guild('alpha').id)).toBeUndefined();
    expect(frontend.onlineSince(discord.guild('beta').id)).toBeTypeOf('number');
  });

  test.each([undefined, { ids: [0], count: 1 }])(
    'with shards %j, the environment is not read again',
    async (shards) => {
      vi.stubEnv('SHARDS', '0-0');
      vi.stubEnv('SHARD_COUNT', '');
      const { discord } = await (await prepareStage()).connect({ shards });
      expect(discord.world.gateway.sessions.map(({ shard }) => shard)).toEqual([[0, 1]]);
    },
  );

  test('registers the commands for servers only', async () => {
    const { discord } = await startStage();
    const [play, duel, map] = discord.world.commands;
    expect(play).toMatchObject({ contexts: [0], integration_types: [0], default_member_permissions: null });
    expect(duel.options).toEqual([
      { type: 6, name: 'rival', description: 'Whom', required: true },
      { type: 4, name: 'stake', description: 'Gold', min_value: 0, max_value: 50 },
      { type: 5, name: 'ranked', description: 'Rated' },
      { type: 3, name: 'arena', description: 'Where', choices: [{ name: 'Pit', value: 'pit' }] },
    ]);
    expect(map).toMatchObject({
      default_member_permissions: '32',
      options: [
        { type: 1, name: 'load', options: [{ type: 11 }] },
        { type: 1, name: 'show', options: [{ type: 3, autocomplete: true, max_length: 40 }] },
      ],
    });
  });

  test('registers through rate limits, and more server errors than discord.js retries', async () => {
    const stage = await prepareStage();
    stage.discord.failNext(2, { status: 429, only: COMMANDS });
    stage.discord.failNext(6, { only: COMMANDS });
    await stage.connect();
    expect(stage.discord.world.commands).toHaveLength(3);
  });

  test('invites the bot with five permissions', async () => {
    const { frontend, discord } = await startStage();
    expect(frontend.botName).toBe(discord.botUser.name);
    expect(Object.fromEntries(new URL(frontend.inviteUrl).searchParams)).toEqual({
      client_id: discord.botUser.id,
      scope: 'bot applications.commands',
      permissions: String(52_224 + 2 ** 38),
    });
  });

  test('answers without waiting for a server that is in an outage', async () => {
    const stage = await prepareStage();
    stage.discord.guild('beta').unavailable = true;
    // With the clock stopped, discord.js never gives up on that server and so never calls itself ready.
    vi.useFakeTimers({ toFake: ['setTimeout'], shouldClearNativeTimers: true });
    await stage.connect();
    expect((await stage.ada.command('play')).content).toBe('Your move');
  });
});

describe('a failed start says what to do', () => {
  test.each([
    ['a wrong token', /DISCORD_TOKEN/, () => ({ token: 'wrong.secret' })],
    ['an API that is down', /could not be reached.*ECONNREFUSED/, (discord) => discord.close()],
    ['an API that keeps failing', /could not be reached.*503/, (discord) => discord.failNext(99)],
    ['no identifies left', /used up/, ({ world }) => void Object.assign(world.identifyLimit, { remaining: 0 })],
    ['a blocked gateway', /WebSockets/, (discord) => void Object.assign(discord.world.gateway, { reachable: false })],
    ['a shard out of range', /SHARD_COUNT/, () => ({ shards: { ids: [3], count: 2 } })],
    ['a refused command', /name.*is invalid/, () => ({ definitions: [{ name: 'Not Valid', description: 'x' }] })],
    ['a lasting outage', /503.*later/, (discord) => discord.failNext(99, { only: COMMANDS })],
    [
      'a daily limit',
      /limited.*later/,
      (discord) => discord.failNext(1, { status: 429, retryAfter: 9e4, only: COMMANDS }),
    ],
  ])('%s', async (_name, advice, arrange) => {
    const stage = await prepareStage();
    const error = await stage.connect(await arrange(stage.discord)).catch((thrown) => thrown);
    expect(error.message).toMatch(advice);
    expect(error.message).toMatch(ONE_SENTENCE);
    expect(JSON.stringify([error.stack, stage.logs])).not.toMatch(/wrong\.secret|local\.discord\.token/);
    expect(stage.onFatal).not.toHaveBeenCalled();
  });
});

describe('the connection', () => {
  test('is offline from a drop until the resume, which brings the presses made meanwhile', async () => {
    const { discord, frontend, ada, logs } = await startStage();
    const before = frontend.onlineSince(ada.guild.id);
    const { open, opened: whenLogged } = gate();
    vi.spyOn(logs, 'push').mockImplementationOnce(() => open(frontend.onlineSince(ada.guild.id)));
    discord.dropSockets();
    const reply = ada.command('play');
    expect(await whenLogged).toBeUndefined();
    expect((await reply).content).toBe('Your move');
    await eventually(() => expect(frontend.onlineSince(ada.guild.id)).toBeGreaterThan(before));
  });

  test.each([
    [4004, /DISCORD_TOKEN/],
    [4011, /too many servers/],
    [4014, /4014/],
  ])('reports fatal close %i once, however many shards it ends', async (code, advice) => {
    const { discord, frontend, onFatal } = await startStage({ shards: 2 });
    discord.dropSockets(code);
    await eventually(() => {
      expect(discord.world.guilds.map(({ id }) => frontend.onlineSince(id))).toEqual([undefined, undefined]);
    });
    expect(onFatal.mock.calls).toEqual([[expect.stringMatching(advice)]]);
    expect(onFatal.mock.calls[0][0]).toMatch(ONE_SENTENCE);
  });
});

test('an answer that is rate-limited again and again is given up', async () => {
  const stage = await startStage();
  stage.discord.failNext(1e6, { status: 429, only: /callback$/ });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldClearNativeTimers: true, shouldAdvanceTime: true });
  const outcome = stage.outcomeOf((responder) => responder.reply(saying('Late'), 'private'));
  await eventually(() => expect(stage.discord.requests.at(-1).status).toBe(429));
  vi.advanceTimersByTime(15_000);
  expect(await outcome).toMatchObject({ reason: 'unreachable' });
});

describe('closing', () => {
  test('during start-up, finishes what is in flight', async () => {
    const stage = await prepareStage();
    const stopping = new AbortController();
    const { open, opened } = gate();
    stage.script = (responder) => opened.then(() => responder.reply(saying('Done'), 'private'));
    stage.discord.world.commands = [{ id: '1', name: 'play' }];
    stage.discord.failNext(1e6, { status: 429, only: COMMANDS });
    const connecting = stage.connect({ stopping: stopping.signal }).catch((error) => error);
    await eventually(() => expect(stage.discord.world.gateway.sessions).toHaveLength(1));
    const early = stage.ada.command('play');
    await eventually(() => expect(stage.received).toHaveLength(1));
    stopping.abort();
    open();
    expect((await connecting).name).toBe('AbortError');
    expect((await early).text).toBe('Done');
  });

  test('finishes what is in flight and takes nothing new', async () => {
    const stage = await startStage();
    const { open, opened } = gate();
    stage.script = (responder) => opened.then(() => responder.reply(saying('Done'), 'private'));
    const early = stage.ada.command('play');
    await eventually(() => expect(stage.received).toHaveLength(1));
    const closed = stage.frontend.close();
    const late = stage.ada.command('play').catch((error) => error);
    expect(stage.frontend.onlineSince(stage.ada.guild.id)).toBeUndefined();
    open();
    await closed;
    expect((await early).text).toBe('Done');
    expect((await late).message).toMatch(/went away/);
    expect(stage.received).toHaveLength(1);
    expect(stage.onFatal).not.toHaveBeenCalled();
  });

  test('gives up on an answer that never comes', async () => {
    const stage = await startStage();
    stage.script = () => gate().opened;
    const unanswered = stage.ada.command('play').catch((error) => error);
    await eventually(() => expect(stage.received).toHaveLength(1));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldClearNativeTimers: true });
    const closed = stage.frontend.close();
    vi.advanceTimersByTime(5000);
    vi.useRealTimers();
    await closed;
    stage.frontend = undefined;
    expect((await unanswered).message).toMatch(/went away/);
    expect(stage.logs.at(-1).message).toMatch(/still in flight/);
  });
});
