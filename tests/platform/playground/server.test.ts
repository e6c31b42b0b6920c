import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { MAX_MESSAGES } from '../../../src/platform/playground/channel.ts';
import { CHANNEL_ID, GUILD_ID, MEMBERS } from '../../../src/platform/playground/guild.ts';
import { MAX_UPLOAD_BYTES } from '../../../src/platform/playground/options.ts';
import { startPlayground } from '../../../src/platform/playground/server.ts';
import { sampleBot, say } from './sample-bot.ts';

const [admin, player] = MEMBERS;
let bot: ReturnType<typeof sampleBot>;
let playground: Awaited<ReturnType<typeof startPlayground>>;

beforeEach(async () => {
  bot = sampleBot();
  playground = await startPlayground(bot, { port: 0 });
});
afterEach(() => playground.close());

async function call(path, { body, ...options } = {}) {
  const [response] = await once(request(playground.url, { path, agent: false, ...options }).end(body), 'response');
  return response;
}

async function act(member, action, headers = {}) {
  const response = await call(`/actions?member=${member.id}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof action === 'string' ? action : JSON.stringify(action),
  });
  return { status: response.statusCode, text: await text(response) };
}

/** Returns a function that reads the member's next update. */
async function watch(member) {
  const reader = createInterface((await call(`/updates?member=${member.id}`)).on('error', () => {}));
  const lines = reader.on('error', () => {})[Symbol.asyncIterator]();
  return async () => {
    const { value } = await lines.next();
    await lines.next();
    return JSON.parse(value.slice('data: '.length));
  };
}

const snapshot = async (member) => (await watch(member))();
const command = (path, entries = {}) => ({ kind: 'command', path, entries });
const upload = (size) => command('map load', { file: { name: 'a', base64: Buffer.alloc(size).toString('base64') } });

describe('guards', () => {
  it('serves the page under both loopback names, with a strict policy', async () => {
    const { port, hostname } = new URL(playground.url);
    expect(hostname).toBe('127.0.0.1');
    for (const name of ['localhost', '127.0.0.1']) {
      const response = await call('/', { headers: { host: `${name}:${port}` } });
      expect(response.statusCode).toBe(200);
      expect(response.headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);
    }
  });

  it.each([
    { host: 'other.example' },
    { host: 'localhost:1' },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' },
  ])('refuses a request with %o', async (headers) => {
    expect((await call('/', { headers })).statusCode).toBe(403);
    expect((await call(`/updates?member=${admin.id}`, { headers })).statusCode).toBe(403);
    expect((await act(admin, command('play'), headers)).status).toBe(403);
    expect(bot.requests).toEqual([]);
  });

  it.each(['/../../package.json', '/..%2Fsrc%2Fapp.js', '/../client/main.js', '//', '/none.js'])(
    'serves nothing at %s',
    async (path) => expect((await call(path)).statusCode).toBe(404),
  );

  it.each([
    ['broken JSON', '{'],
    ['no action', 'null'],
    ['an unknown kind', { kind: 'shout' }],
    ['a missing option', command('create', { name: 'Aria' })],
    ['an unknown option', command('play', { colour: 'red' })],
    ['a value outside the choices', command('create', { name: 'Aria', class: 'bard' })],
    ['text that is too long', command('create', { name: 'a'.repeat(17), class: 'wizard' })],
    ['a number out of range', command('duel', { opponent: player.id, stake: '101' })],
    ['an unknown opponent', command('duel', { opponent: '42' })],
    ['text in place of a file', command('map load', { file: 'map.txt' })],
    ['autocomplete of a plain option', { kind: 'autocomplete', path: 'create', option: 'name', typed: '' }],
  ])('refuses %s', async (_, action) => {
    expect((await act(admin, action)).status).toBe(400);
    expect(bot.requests).toEqual([]);
  });

  it('refuses a form post and an unknown member', async () => {
    expect((await act(admin, command('play'), { 'content-type': 'text/plain' })).status).toBe(415);
    expect((await act({ id: '42' }, command('play'))).status).toBe(400);
  });

  it('takes an upload of 10 MiB and no more', async () => {
    expect((await act(admin, upload(MAX_UPLOAD_BYTES))).status).toBe(200);
    await expect(bot.requests[0].input.options.file.download(5)).rejects.toMatchObject({ reason: 'too-large' });
    expect(await act(admin, upload(MAX_UPLOAD_BYTES + 1))).toEqual({
      status: 400,
      text: expect.stringMatching('10 MiB'),
    });
    expect((await act(admin, upload(MAX_UPLOAD_BYTES * 2))).status).toBe(413);
    expect(bot.requests).toHaveLength(1);
  });

  it('caps a body that does not state its length', async () => {
    const chunked = { 'transfer-encoding': 'chunked' };
    expect((await act(admin, upload(MAX_UPLOAD_BYTES * 2), chunked)).status).toBe(413);
    expect((await act(admin, command('play'), chunked)).status).toBe(200);
  });

  it.each(['/', '/main.js', '/none.js', `/updates?member=${admin.id}`, '/updates'])(
    'sends the security headers with %s',
    async (path) => {
      expect((await call(path)).on('error', () => {}).headers).toMatchObject({
        'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
        'cross-origin-resource-policy': 'same-origin',
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-store',
      });
    },
  );

  it("keeps a manager's commands from others", async () => {
    expect((await snapshot(player)).commands.map(({ name }) => name)).not.toContain('map');
    expect((await act(player, command('map list'))).status).toBe(404);
  });

  it('keeps a private message from everyone but its owner', async () => {
    const next = await watch(player);
    await next();
    await act(admin, command('play'));
    const [{ id: messageId }] = (await snapshot(admin)).messages;

    expect((await snapshot(player)).messages).toEqual([]);
    expect((await act(player, { kind: 'press', id: 'travel', values: [], messageId })).status).toBe(404);
    expect((await act(player, { kind: 'remove', messageId })).status).toBe(404);
    expect(await playground.edit(CHANNEL_ID, messageId, say('No'))).toBe('gone');
    const { id } = await playground.post(CHANNEL_ID, say('For all'));
    expect(await next()).toMatchObject({ kind: 'posted', message: { id }, revision: 1 });
  });
});

describe('the front end', () => {
  it('knows only its own server and channel', async () => {
    expect(await playground.post('42', say('Lost'))).toBe('gone');
    expect(playground.onlineSince('42')).toBeUndefined();
    expect(playground.onlineSince(GUILD_ID)).toBeTypeOf('number');
  });

  it('forgets the oldest messages', async () => {
    const { id } = await playground.post(CHANNEL_ID, say('First'));
    for (let count = 0; count < MAX_MESSAGES; count++) await playground.post(CHANNEL_ID, say('More'));
    expect((await snapshot(admin)).messages).toHaveLength(MAX_MESSAGES);
    expect(await playground.edit(CHANNEL_ID, id, say('Late'))).toBe('gone');
  });

  it('brings back a message from before a restart when it is edited, but not once it is deleted', async () => {
    const { id } = await playground.post(CHANNEL_ID, say('Round 1'));
    await playground.close();
    playground = await startPlayground(bot, { port: 0 });
    expect(await playground.edit(CHANNEL_ID, id, say('Round 2'))).toBe('edited');
    expect((await snapshot(player)).messages).toMatchObject([{ id, body: say('Round 2') }]);
    await act(admin, { kind: 'remove', messageId: id });
    expect(await playground.edit(CHANNEL_ID, id, say('Round 3'))).toBe('gone');
  });

  it('names PORT when the port is busy', async () => {
    const port = Number(new URL(playground.url).port);
    await expect(startPlayground(bot, { port })).rejects.toThrow(
      `Port ${port} is already in use, so set PORT to another one.`,
    );
  });

  it('finishes what is in flight before it closes, and takes no more', async () => {
    const release = bot.hold();
    const next = await watch(admin);
    await next();
    const slow = act(admin, command('slow'));
    await next();
    const closed = playground.close();
    expect((await act(admin, command('play'))).status).toBe(503);
    release();
    await closed;
    expect(JSON.parse((await slow).text).kind).toBe('answered');
  });
});
