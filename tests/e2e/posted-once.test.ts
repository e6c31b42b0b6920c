import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { transact } from '../../src/core/transaction.ts';
import { noteWin } from '../../src/features/door/door.ts';
import { launchBot, startDiscord } from '../local-discord/index.ts';
import { MINUTE, shareGame } from './settings/server.ts';

const SETTLED = 5000;
const only = /callback/;

describe('when the response to a public answer is lost', () => {
  const openServer = shareGame();

  async function openWithHeroes() {
    const server = openServer();
    const { ada, bo, discord, settle, database } = server;
    for (const member of [ada, bo]) await member.command('create', { name: 'Hero', class: 'warrior' });
    await settle();
    return {
      ...server,
      lose: () => discord.failNext(1, { only, landed: true }),
      replies: () => database.prepare("SELECT body FROM documents WHERE key LIKE 'reply/%'").pluck().all(),
    };
  }

  test.each([
    ['/duel', ({ ada, bo }) => ada.command('duel', { opponent: bo })],
    ['/raid', ({ ada }) => ada.command('raid')],
    ['/tournament open', ({ admin }) => admin.command('tournament open')],
  ])('%s is posted once, and its ticket is gone within seconds', async (_, run) => {
    const server = await openWithHeroes();
    server.lose();
    const posted = await run(server);
    await server.settle();
    expect(server.replies()).toEqual([expect.not.stringContaining(posted.interaction.event.token)]);
    await server.pass(SETTLED);
    expect(server.publicMessages()).toMatchObject([{ id: posted.id }]);
    expect(server.replies()).toEqual([]);
  });

  test('a rematch is posted once, and that message is kept up to date', async () => {
    const { ada, bo, lose, pass, settle, publicMessages, discord, replies } = await openWithHeroes();
    const duel = await bo.click(await ada.command('duel', { opponent: bo }), 'Accept');
    const over = await bo.click(await bo.click(duel, 'Yield'), 'Yield');
    await settle();
    expect(replies()).toEqual([]);
    lose();
    const rematch = await bo.click(over, 'Rematch');
    await pass(SETTLED);
    await pass(60 * MINUTE);
    expect(publicMessages().map(({ id }) => id)).toEqual([duel.id, rematch.id]);
    expect(discord.message(rematch.id).text).not.toBe(rematch.text);
  });

  test('a front door still takes over', async () => {
    const { admin, ada, lose, pass, settle, discord, sessionOf, publicMessages } = await openWithHeroes();
    const screen = await admin.command('settings');
    await settle();
    lose();
    const door = await admin.click(screen, 'Post the front door');
    await pass(SETTLED);
    const winner = { memberId: ada.id, hero: { name: 'Winner', sheet: { class: 'queen' } } };
    await transact(sessionOf(ada), (tx) => noteWin(tx, winner, { name: 'classic', hash: 'hash', origin: 'shipped' }));
    await pass(MINUTE);
    expect(discord.message(door.id).text).toContain('Winner');
    expect(publicMessages()).toHaveLength(1);
  });

  test('a challenge that never arrived is posted by the outbox, once, even if that response is lost too', async () => {
    const { ada, bo, discord, pass, publicMessages, replies } = await openWithHeroes();
    discord.failNext(4, { only });
    ada.command('duel', { opponent: bo }).catch(() => {});
    await vi.waitFor(() => expect(replies()).toHaveLength(1), 30_000);
    discord.failNext(4, { only: /^\/channels/, landed: true });
    await pass(SETTLED);
    await pass(20_000);
    expect(publicMessages()).toMatchObject([{ pings: [bo.id] }]);
  });
});

test('a kill just as Discord accepts a challenge leaves one message, one ping and no token', async () => {
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  const bot = await launchBot(discord);
  const [ada, bo] = [discord.member(), discord.member()];
  await ada.command('create', { name: 'Hero', class: 'warrior' });
  // The message lands, and the bot is still waiting to hear so when it is killed.
  discord.failNext(1, { only, landed: true, status: 429, retryAfter: 2.5 });
  const challenge = await ada.command('duel', { opponent: bo });
  await bot.kill();
  const { token } = challenge.interaction.event;
  for (const suffix of ['', '-wal']) expect(readFileSync(bot.databasePath + suffix).includes(token)).toBe(false);

  await bot.restart();
  const database = new Sqlite(bot.databasePath, { readonly: true });
  onTestFinished(() => void database.close());
  const waiting = database.prepare("SELECT key FROM tasks WHERE queue = 'outbox'");
  await vi.waitFor(() => expect(waiting.all()).toEqual([]), 60_000);
  expect(bo.messages()).toMatchObject([{ id: challenge.id, pings: [bo.id] }]);
  expect(bot.output).not.toContain(token);
});
