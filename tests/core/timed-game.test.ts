// A turn that a member could not see or play counts against nobody, and still every game ends.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DeliveryError } from '../../src/platform/chat/frontend.ts';
import { restoreFrom } from '../../src/platform/store/backup.ts';
import { CHALLENGE, countdownIn, openHall, PURSE, TURN } from '../features/duels/hall.ts';
import { GRACE, SIGN_UP, signedUp, underWay } from '../features/tournaments/lists.ts';

const HOUR = 3_600_000;
const STEP = 5000;

async function wait(hall, milliseconds) {
  for (let left = milliseconds; left > 0; left -= STEP) await hall.pass(Math.min(left, STEP));
}

function breakDiscord(hall) {
  hall.intercept = async () => {
    throw new DeliveryError('unreachable', 'HTTP 503');
  };
}

/** Lets time pass until the outbox has tried again, and the message has changed. */
async function mendDiscord(hall) {
  hall.intercept = async () => undefined;
  const sent = hall.history.length;
  for (let tries = 0; tries < 10 && hall.history.length === sent; tries++) await hall.pass(STEP);
}

function stored(hall, kind) {
  const bodies = hall.database.prepare('SELECT body FROM documents WHERE key LIKE ?').pluck().all(`${kind}/%`);
  return bodies.map((body) => JSON.parse(body));
}

/** Each begins with Ada and Bo in it. `fight` is the stored state that a missed turn would change. */
const GAMES = {
  duel: {
    begin: (hall) => hall.duel('ada', 'bo', { stake: 10 }),
    fight: (hall) => stored(hall, 'match')[0].stage.duel,
    isOff: (hall) => stored(hall, 'match')[0].stage.why === 'unseen',
  },
  raid: {
    async begin(hall) {
      const view = await hall.run('ada', 'raid');
      await hall.press('bo', view, 'Join');
      return hall.press('ada', hall.latest(view), 'Start now');
    },
    fight: (hall) => stored(hall, 'raid')[0].raid,
    isOff: (hall) => stored(hall, 'raid')[0].raid.result === 'abandoned' && stored(hall, 'lair').length === 0,
  },
  bout: {
    begin: async (hall) => (await underWay(['ada', 'bo'], hall)).board(),
    fight: (hall) => stored(hall, 'tournament')[0].phase.tiers[0][0].duel,
    isOff: (hall) => stored(hall, 'tournament')[0].phase.why === 'unseen',
  },
};
const GUARDS = { ada: 'Guard', bo: 'Guard' };

describe.each(Object.entries(GAMES))('a %s', (_name, { begin, fight, isOff }) => {
  async function expectWholeTurn(hall) {
    const before = fight(hall);
    await wait(hall, TURN - STEP);
    expect(fight(hall)).toEqual(before);
    await wait(hall, STEP);
    expect(fight(hall)).not.toEqual(before);
  }

  test('waits for a round that Discord did not show, which then has its whole time', async () => {
    const hall = await openHall();
    const view = await begin(hall);
    breakDiscord(hall);
    await hall.round(view, GUARDS);
    const unseen = fight(hall);
    await wait(hall, 10 * TURN + 20_000);
    await mendDiscord(hall);
    expect([unseen.round, fight(hall)]).toEqual([2, unseen]);
    await expectWholeTurn(hall);
  });

  test('gives back the time for which the disk was full', async () => {
    const hall = await openHall();
    const view = await hall.round(await begin(hall), GUARDS);
    const before = fight(hall);
    hall.database.pragma('query_only = ON');
    await hall.press('ada', view, 'Attack');
    await wait(hall, TURN - STEP);
    hall.database.pragma('query_only = OFF');
    await wait(hall, STEP);
    expect([hall.errors.map(({ name }) => name), fight(hall)]).toEqual([['StoreUnavailable'], before]);
    await expectWholeTurn(hall);
  });

  test.each([0, HOUR])('is shown again, with its whole turn, after a live restore %i ms later', async (later) => {
    const folder = mkdtempSync(join(tmpdir(), 'wanderhold-'));
    const [path, backup] = [join(folder, 'game.db'), join(folder, 'backup.db')];
    const hall = await openHall({ path });
    onTestFinished(() => {
      vi.restoreAllMocks();
      hall.database.close();
      rmSync(folder, { recursive: true });
    });
    const view = await hall.round(await begin(hall), GUARDS);
    const backedUp = fight(hall);
    await hall.database.backup(backup);
    await hall.round(view, GUARDS);
    await hall.pass(later + 1);
    vi.spyOn(Date, 'now').mockReturnValue(hall.clock.now);
    await restoreFrom(backup, path, async () => {});
    await hall.pass(later > 0 ? 0 : TURN);
    expect([fight(hall), countdownIn(hall.latest(view))]).toEqual([
      backedUp,
      Math.ceil((hall.clock.now + TURN) / 1000) * 1000,
    ]);
    await expectWholeTurn(hall);
  });

  test.each(['gone', 'forbidden'])('is called off at no cost when its channel is %s', async (refusal) => {
    const hall = await openHall();
    await begin(hall);
    hall.intercept = async (kind) => (kind === 'answer' ? undefined : refusal);
    for (const id of ['ada', 'bo', 'ada']) await hall.run(id, 'attack', { move: 'guard' });
    await wait(hall, 3 * TURN - STEP);
    expect([isOff(hall), fight(hall).round]).toEqual([false, 2]);
    await wait(hall, STEP);
    expect([isOff(hall), await hall.gold('ada', 'bo')]).toEqual([true, [PURSE, PURSE]]);
    expect(stored(hall, 'duellist').filter(({ duel, rating }) => duel || rating.value !== 1500)).toEqual([]);
  });

  test('is called off at no cost when its message has failed for an hour', async () => {
    const hall = await openHall();
    const view = await begin(hall);
    breakDiscord(hall);
    await hall.round(view, GUARDS);
    for (let turn = 0; turn < HOUR / TURN; turn++) await hall.pass(TURN);
    expect(isOff(hall)).toBe(false);
    await hall.pass(TURN);
    await mendDiscord(hall);
    expect([isOff(hall), await hall.gold('ada', 'bo')]).toEqual([true, [PURSE, PURSE]]);
    expect(hall.latest(view).text).toMatch(/could not be shown|called off/);
  });

  test('still times out when every edit takes longer than a turn', async () => {
    const hall = await openHall();
    await hall.round(await begin(hall), GUARDS);
    hall.intercept = async () => {
      hall.clock.now += 2 * TURN;
    };
    for (let turn = 0; turn < 10; turn++) await hall.pass(TURN);
    expect(fight(hall).result).toBeDefined();
  });

  test('that is damaged is set aside at its deadline, and its stakes go back', async () => {
    const hall = await openHall();
    await begin(hall);
    const games = "key LIKE 'match/%' OR key LIKE 'raid/%' OR key LIKE 'tournament/%'";
    hall.database.exec(`UPDATE documents SET body = '{ damaged' WHERE ${games}`);
    await wait(hall, 2 * TURN);
    expect(stored(hall, 'set-aside')).toMatchObject([{ body: '{ damaged' }]);
    expect([await hall.gold('ada', 'bo'), hall.errors]).toEqual([[PURSE, PURSE], []]);
    expect(hall.database.prepare(`SELECT key FROM tasks WHERE ${games}`).all()).toEqual([]);
    expect((await begin(hall)).text).toMatch(/Round 1|Final/);
  });

  test('goes on when a duellist is damaged', async () => {
    const hall = await openHall();
    await hall.press('ada', await hall.run('ada', 'spar'), 'Guard');
    const view = await begin(hall);
    hall.database.exec("UPDATE documents SET body = '{' WHERE key LIKE 'duellist/%/ada'");
    await hall.round(view, GUARDS);
    expect([fight(hall).round, hall.errors]).toEqual([2, []]);
  });
});

test('a challenge that was never shown does not expire', async () => {
  const hall = await openHall();
  breakDiscord(hall);
  await hall.challenge('ada', 'bo');
  await wait(hall, CHALLENGE + 20_000);
  await mendDiscord(hall);
  await wait(hall, CHALLENGE - STEP);
  expect((await hall.press('bo', hall.channel()[0], 'Accept')).text).toMatch(/Round 1/);
});

test('a sign-up that was never shown stays open a while once it is', async () => {
  const hall = await openHall();
  breakDiscord(hall);
  await hall.manage('tournament', 'open');
  await wait(hall, SIGN_UP + TURN);
  await mendDiscord(hall);
  await wait(hall, GRACE - STEP);
  expect(stored(hall, 'tournament')[0].phase.kind).toBe('sign-up');
  await wait(hall, STEP);
  expect(stored(hall, 'tournament')[0].phase.why).toBe('too-few');
});

test('only the bout whose round was not shown waits', async () => {
  const { hall, board } = await underWay(['ada', 'bo', 'cy', 'di']);
  breakDiscord(hall);
  await hall.round(board(), { ada: 'Guard', di: 'Guard' });
  await wait(hall, 5 * TURN);
  const missed = stored(hall, 'tournament')[0].phase.tiers[0].map(({ duel }) => duel.sides.map((side) => side.missed));
  expect(missed.flat()).toEqual([0, 0, 1, 1]);
});

test('a press on a damaged duel returns its stakes at once, and once', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo', { stake: 10 });
  hall.database.exec("UPDATE documents SET body = '{' WHERE key LIKE 'match/%'");
  await Promise.all(['ada', 'bo'].map((id) => hall.press(id, duel, 'Guard')));
  expect([await hall.gold('ada', 'bo'), stored(hall, 'set-aside').length, hall.errors]).toEqual([
    [PURSE, PURSE],
    1,
    [],
  ]);
});

test('a damaged duellist is set aside, and keeps the rating that the board has', async () => {
  const hall = await openHall();
  await hall.yield('ada', await hall.round(await hall.duel('ada', 'bo'), GUARDS));
  const ratingOfAda = () => stored(hall, 'duellist').find(({ memberId }) => memberId === 'ada').rating.value;
  const before = Math.round(ratingOfAda());
  hall.database.exec("UPDATE documents SET body = '{' WHERE key LIKE 'duellist/%/ada'");
  await hall.duel('ada', 'cy');
  expect([before < 1500, ratingOfAda(), stored(hall, 'set-aside').length]).toEqual([true, before, 1]);
});

test('a press on a damaged spar sets it aside and begins another', async () => {
  const hall = await openHall();
  const spar = await hall.run('ada', 'spar');
  hall.database.exec("UPDATE documents SET body = '{' WHERE key LIKE 'spar/%'");
  expect((await hall.press('ada', spar, 'Guard')).text).toMatch(/Round 1/);
  expect([stored(hall, 'set-aside').length, hall.errors]).toEqual([1, []]);
});

test('a damaged hero does not hold up the draw', async () => {
  const { hall, board } = await signedUp(['ada', 'bo']);
  hall.database.exec("UPDATE documents SET body = '{' WHERE key LIKE 'player/%/ada'");
  await hall.pass(SIGN_UP);
  expect(board().text).toMatch(/Final/);
});

describe.each(['duel', 'bout'])('a move in a %s', (name) => {
  const onRecord = (hall, id) => stored(hall, 'duellist').find(({ memberId }) => memberId === id)?.tendencies ?? {};

  test('enters the ghost only when its round is played', async () => {
    const hall = await openHall();
    const view = await GAMES[name].begin(hall);
    await hall.press('ada', view, 'Feint');
    expect(onRecord(hall, 'ada')).toEqual({});
    await hall.press('bo', view, 'Guard');
    expect([onRecord(hall, 'ada').charged, onRecord(hall, 'bo').charged]).toEqual([{ feint: 1 }, { guard: 1 }]);
  });

  test('enters it at a time-out, unlike the move that is played for the other', async () => {
    const hall = await openHall();
    const view = await GAMES[name].begin(hall);
    await hall.press('ada', view, 'Feint');
    await hall.pass(2 * TURN);
    await hall.press('ada', hall.latest(view), 'Guard');
    await hall.pass(TURN);
    expect(GAMES[name].fight(hall).result.by).toBe('forfeit');
    expect([onRecord(hall, 'ada').charged, onRecord(hall, 'bo')]).toEqual([{ feint: 1 }, {}]);
  });
});
