import Sqlite from 'better-sqlite3';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { asShown, figuresIn, labelOf, STANDARD, tableRound } from '../features/duels/rules/table.ts';
import { launchBot, startDiscord } from '../local-discord/index.ts';

const SHEETS = [STANDARD.warrior, STANDARD.wizard];
const HOUR = 3_600_000;
let discord = null;
let bot = null;

beforeAll(async () => {
  discord = await startDiscord();
  // No turn runs out unless a test moves the clocks.
  bot = await launchBot(discord, { env: { DUEL_TURN_SECONDS: '1800' } });
});
afterEach(() => discord.denyBot([]));
afterAll(() => discord?.close());

async function hero(name, heroClass) {
  const member = discord.member();
  await member.command('create', { name, class: heroClass });
  return member;
}

async function challenged(terms = {}) {
  const [ada, bo] = await Promise.all([hero('Aria', 'warrior'), hero('Bran', 'wizard')]);
  return { ada, bo, message: await ada.command('duel', { opponent: bo, ...terms }) };
}

async function duelling(terms) {
  const pair = await challenged(terms);
  return { ...pair, message: await pair.bo.click(pair.message, 'Accept') };
}

const becomes = ({ id }, pattern) => discord.waitForMessage((each) => each.id === id && pattern.test(each.text));
const privately = (pattern) => ({ ephemeral: true, text: expect.stringMatching(pattern) });
const goldOf = async (member) => Number((await member.command('status')).text.match(/Gold\D*(\d+)/)[1]);
const countdownIn = ({ text }) => Number(text.match(/<t:(\d+):R>/)?.[1]) * 1000;

test('two members play a whole duel on one message, and every round matches the table', async () => {
  const { ada, bo, message: challenge } = await challenged({ stake: 20 });
  const purse = await goldOf(ada);
  expect(challenge).toMatchObject({ ephemeral: false, pings: [bo.id] });
  let message = await bo.click(challenge, 'Accept');
  expect(message).toMatchObject({ content: '', files: [{ name: 'duel.jpg' }] });
  expect(await goldOf(ada)).toBe(purse - 20);

  let health = [50, 50];
  const script = [
    'guard guard',
    'attack feint',
    'feint attack',
    'guard power',
    'power feint',
    'feint guard',
    'power attack',
  ];
  for (const moves of script.map((round) => round.split(' '))) {
    expect((await ada.click(message, labelOf(moves[0]))).text).toContain(`<@${ada.id}> has chosen`);
    message = await bo.click(message, labelOf(moves[1]));
    const expected = tableRound(SHEETS, health, moves);
    health = expected.health;
    expect(figuresIn(message.text)).toEqual({ dealt: expected.dealt, health: asShown(health) });
    expect(message.id).toBe(challenge.id);
  }

  expect(message.text).toMatch(/^Victory.*Aria\*\* wins.*1500 → \*\*1662.*Strength 14.*1500 → \*\*1338.*Strength 9/s);
  expect([await goldOf(ada), await goldOf(bo)]).toEqual([purse + 20, purse - 20]);
  expect((await ada.command('status')).text).toMatch(/Rating \*\*1662/);
  expect((await bo.command('leaderboard')).text).toMatch(/1662.*Aria.*1338.*Bran/s);

  const answers = await Promise.all([ada, bo].map((member) => member.click(message, 'Rematch')));
  const posts = answers.filter(({ ephemeral }) => !ephemeral);
  expect(posts).toHaveLength(1);
  expect((await becomes(posts[0], /Round 1/)).text).toMatch(/40 gold/);
});

test('both pressing in the same instant resolves each round once', async () => {
  const { ada, bo, message: first } = await duelling();
  let [message, health] = [first, [50, 50]];
  for (let round = 2; round <= 5; round++) {
    await Promise.all([ada, bo, ada, bo].map((member) => member.click(message, 'Feint', { until: 'ack' })));
    message = await becomes(message, new RegExp(`Round ${round}`));
    health = tableRound(SHEETS, health, ['feint', 'feint']).health;
    expect(figuresIn(message.text).health).toEqual(asShown(health));
    expect(message.text).not.toMatch(/has chosen/);
  }
});

test('each refusal gets a clear private answer', async () => {
  const { ada, message } = await duelling();
  const [cy, dee] = await Promise.all([hero('Cora', 'queen'), hero('Dunn', 'queen')]);
  const purse = await goldOf(cy);
  expect(await cy.command('duel', { opponent: cy })).toMatchObject(privately(/cannot duel yourself/));
  expect(await cy.command('duel', { opponent: discord.botUser })).toMatchObject(privately(/Bots do not duel/));
  expect(await cy.command('duel', { opponent: dee, stake: -1 })).toMatchObject(privately(/cannot be negative/));
  expect(await cy.command('duel', { opponent: dee, stake: purse + 1 })).toMatchObject(privately(`you hold ${purse}`));
  expect(await cy.command('duel', { opponent: ada })).toMatchObject(privately(/They are in a duel/));
  expect(await ada.command('duel', { opponent: cy })).toMatchObject(privately(/You are in a duel/));
  for (const label of ['Attack', 'Yield'])
    expect(await cy.click(message, label)).toMatchObject(privately(/only watching/));
  expect(discord.message(message.id).text).toBe(message.text);
});

test('a newcomer makes a hero and is in the duel with one press', async () => {
  const [ada, newcomer] = [await hero('Aria', 'warrior'), discord.member({ name: 'Nell' })];
  const challenge = await ada.command('duel', { opponent: newcomer, stake: 10 });
  const duel = await newcomer.click(challenge, 'Queen');
  expect(duel).toMatchObject({ id: challenge.id, text: expect.stringMatching(/Round 1 · 20 gold.*Queen\n⏳ Nell/s) });
  expect(await goldOf(newcomer)).toBe(await goldOf(ada));
});

describe('a duel goes on', () => {
  test('when its message is deleted', async () => {
    const { ada, bo, message } = await duelling();
    discord.deleteMessage(message.id);
    await ada.click(await ada.command('play'), 'Guard');
    const anew = await discord.waitForMessage(
      ({ ephemeral, text }) => !ephemeral && text.includes(`<@${ada.id}> has chosen`),
    );
    expect(anew.pings).toEqual([]);
    expect(await bo.click(anew, 'Guard')).toMatchObject({ id: anew.id, text: expect.stringMatching(/Round 2/) });
  });

  test('when its tokens have expired', async () => {
    const { ada, bo, message } = await duelling();
    discord.expireTokens();
    for (const member of [ada, bo]) await member.command('attack');
    expect(figuresIn((await becomes(message, /Round 2/)).text).health).toEqual([39, 45]);
  });

  test('in a channel that the bot cannot view, even once its tokens have expired', async () => {
    discord.denyBot(['ViewChannel', 'SendMessages']);
    const { ada, bo, message } = await duelling();
    await ada.command('attack');
    await becomes(message, /has chosen/);
    discord.expireTokens();
    expect((await bo.command('attack')).text).toMatch(/Round 2/);
    await ada.click(await ada.click(message, 'Attack'), 'Guard');
    expect((await bo.command('attack')).text).toMatch(/Round 3/);
  });

  test('in plain text when embeds and files are taken away', async () => {
    const { ada, message } = await duelling();
    discord.denyBot(['EmbedLinks', 'AttachFiles']);
    await ada.command('attack');
    expect(await becomes(message, /has chosen/)).toMatchObject({ embeds: [], files: [] });
  });
});

describe('kill -9', () => {
  /** A duel at each of its points: challenge open, accepted, one chosen, between rounds. */
  async function atEachPoint() {
    const [open, accepted, chosen, between] = await Promise.all(
      [challenged, duelling, duelling, duelling].map((begin) => begin({ stake: 10 })),
    );
    for (const { ada, message } of [chosen, between]) await ada.click(message, 'Power');
    between.message = await between.bo.click(between.message, 'Guard');
    return { open, accepted, chosen, between };
  }

  /** Kills the bot for an hour, by moving its saved waits into the past. With `length`, they had been that short. */
  async function outage(pairs, length) {
    expect(await bot.kill()).toBe('SIGKILL');
    const database = new Sqlite(bot.databasePath);
    for (const { ada } of Object.values(pairs)) {
      const { key, body } = database
        .prepare("SELECT key, body FROM documents WHERE key LIKE 'match/%' AND body LIKE ?")
        .get(`%${ada.id}%`);
      const match = JSON.parse(body);
      const [began, ends] = match.stage.kind === 'live' ? ['turnBegan', 'turnEnds'] : ['openedAt', 'expiresAt'];
      match.stage[began] -= HOUR;
      match.stage[ends] = length ? match.stage[began] + length : match.stage[ends] - HOUR;
      database.prepare('UPDATE documents SET body = ? WHERE key = ?').run(JSON.stringify(match), key);
      const moved = database
        .prepare("UPDATE tasks SET due = ? WHERE queue = 'deadlines' AND key = ?")
        .run(match.stage[ends], key);
      expect(moved.changes).toBe(1);
    }
    database.close();
    await bot.restart();
  }

  test('at any point loses nothing, and the hour that the bot was down counts against nobody', async () => {
    const pairs = await atEachPoint();
    const before = Object.values(pairs).map(({ message }) => discord.message(message.id));
    const purse = await goldOf(pairs.open.ada);
    await outage(pairs);
    for (const old of before) {
      const redrawn = await discord.waitForMessage(
        (each) => each.stored !== old.stored && each.id === old.id && countdownIn(each) > Date.now(),
      );
      expect(redrawn.text.replace(/<t:\d+/, '')).toBe(old.text.replace(/<t:\d+/, ''));
    }

    const { open, accepted, chosen, between } = pairs;
    expect((await open.bo.click(open.message, 'Accept')).text).toMatch(/Round 1/);
    expect(figuresIn((await chosen.bo.click(chosen.message, 'Attack')).text).health).toEqual([39, 30]);
    await between.ada.click(between.message, 'Attack');
    expect(figuresIn((await between.bo.click(between.message, 'Attack')).text).health).toEqual([31, 35]);
    await accepted.bo.click(await accepted.bo.click(accepted.message, 'Yield'), 'Yield');
    expect([await goldOf(accepted.ada), await goldOf(accepted.bo)]).toEqual([purse + 10, purse - 10]);
  });

  test('at any point leaves deadlines that still fire', async () => {
    const pairs = await atEachPoint();
    await outage(pairs, 1);
    const { open, accepted, chosen, between } = pairs;
    expect((await becomes(open.message, /did not answer/)).components).toEqual([]);
    const healthAfter = async ({ message }) => figuresIn((await becomes(message, /timed out/)).text).health;
    expect(await Promise.all([accepted, chosen, between].map(healthAfter))).toEqual([
      [39, 45],
      [39, 30],
      [31, 35],
    ]);
  });
});

test('the bot logged no error in all this', () => {
  expect(bot.output).not.toMatch(/"level":(50|"error")|failed/);
});
