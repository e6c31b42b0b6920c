import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBot, startDiscord } from '../local-discord/index.ts';
import { errorsOf } from './table.ts';

let discord = null;
let bot = null;

beforeAll(async () => {
  discord = await startDiscord();
  bot = await launchBot(discord, { env: { DUEL_TURN_SECONDS: '1800' } });
});
afterEach(() => discord.denyBot([]));
afterAll(() => discord?.close());

test('it refuses to open where the bot could not post, and names each permission', async () => {
  discord.denyBot(['ViewChannel', 'SendMessages', 'AttachFiles']);
  expect(await discord.member({ admin: true }).command('tournament open')).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('lacks **View Channel**, **Send Messages**, and **Attach Files**.'),
  });
});

test('kill -9 in the sign-up, in a bout and between rounds loses nothing', async () => {
  const manager = discord.member({ admin: true });
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => discord.member({ name }));
  const posted = await manager.command('tournament open');
  const board = () => discord.message(posted.id);
  const becomes = (pattern) => discord.waitForMessage(({ id, text }) => id === posted.id && pattern.test(text));
  const calls = () => manager.messages().filter(({ text }) => /your bout has begun/.test(text));
  async function crash() {
    expect(await bot.kill()).toBe('SIGKILL');
    await bot.restart();
  }
  /** Cy's Attack beats a Feint for 19, so three rounds of it decide a bout. */
  async function loseToCy(loser, from) {
    for (let round = from; round <= 3; round++) {
      await becomes(new RegExp(`Round ${round} ends`));
      for (const [member, move] of [
        [loser, 'Feint'],
        [cy, 'Attack'],
      ])
        await member.click(board(), move);
    }
  }

  for (const member of [ada, bo]) await member.click(posted, 'Warrior');
  await crash();
  await cy.click(posted, 'Wizard');
  await manager.click(posted, 'Start now');
  expect((await discord.waitForMessage(/Semi-finals.*your bout has begun/)).pings).toEqual([bo.id, cy.id]);

  await bo.click(board(), 'Feint');
  await crash();
  await cy.click(board(), 'Attack');
  await becomes(/Bo ❤️31.*Feint dealt 0, Attack dealt 19/s);
  await loseToCy(bo, 2);
  await discord.waitForMessage(/Final.*your bout has begun/);
  await becomes(/Cy beat `2` Bo/);
  await cy.click(calls().at(-1), 'My bout');
  await crash();

  await loseToCy(ada, 1);
  expect(await becomes(/\*\*Cy <@\d+>\*\* is the champion of 3/)).toMatchObject({ files: [{ name: 'bracket.jpg' }] });
  for (const tier of ['Semi-finals', 'Final']) await discord.waitForMessage(new RegExp(`^\\*\\*${tier}\\*\\*: over`));
  expect([calls().length, manager.messages().filter(({ ephemeral }) => !ephemeral).length]).toEqual([0, 3]);
  expect(errorsOf(bot)).toEqual([]);
}, 90_000);
