// The system's clock is `hall.clock.now`, which a test can set apart from the time that really passes.
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { dayOf } from '../../../src/core/calendar.ts';
import { prune } from '../../../src/core/jobs/jobs.ts';
import { startClock } from '../../../src/core/jobs/timekeeping.ts';
import { leaveMark, marksOn } from '../../../src/core/marks.ts';
import { transact } from '../../../src/core/transaction.ts';
import { ensureDaily } from '../../../src/features/daily/days.ts';
import { enterResults, readAttempts, writeAttempts } from '../../../src/features/daily/diary.ts';
import { noteWin, openDoor } from '../../../src/features/door/door.ts';
import { reviewDepartures } from '../../../src/features/privacy/departures.ts';
import { startAnnouncing } from '../../../src/features/settings/announcements.ts';
import { DeliveryError } from '../../../src/platform/chat/frontend.ts';
import { countdownIn, openHall, TURN } from '../../features/duels/hall.ts';
import { GRACE, SIGN_UP, signedUp } from '../../features/tournaments/lists.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const STEP = 2000;

async function openMachine() {
  const hall = await openHall();
  const { services, database } = hall;
  const log = { info() {}, warn: vi.fn() };
  const application = { applicationId: 'bot', hasServer: (guild) => guild !== 'departed' };
  let monotonic = 0;
  const boot = () => startClock(services, 0, { wall: () => hall.clock.now, monotonic: () => monotonic });
  const machine = {
    hall,
    log,
    application,
    /** Lets time really pass, with every job at work. */
    async run(milliseconds) {
      for (let left = milliseconds; left > 0; left -= STEP) {
        monotonic += STEP;
        hall.clock.now += STEP;
        await services.keepTime(log);
        await hall.pass();
        await prune(services);
        await reviewDepartures(services, application, log);
      }
      expect(hall.errors).toEqual([]);
    },
    async jump(milliseconds) {
      hall.clock.now += milliseconds;
    },
    async restart(milliseconds) {
      hall.restart(milliseconds);
      await boot();
    },
    column: (sql) => database.prepare(sql).pluck().all(),
  };
  await boot();
  await machine.run(STEP);
  return machine;
}

/** Stores one of each thing that expires, and gives the way to list what is left of them. */
async function withPerishables({ hall, application, log, run, column }) {
  const { services } = hall;
  const day = dayOf(services.now());
  await ensureDaily(services, day);
  const result = { day, class: 'warrior', outcome: 'won', turns: 9, par: 9, points: 100, tasks: { done: 1, all: 1 } };
  await transact(hall.as('ada'), async (tx) => {
    writeAttempts(tx, 'ada', [{ result, streak: { days: 1, last: day }, replay: '', rules: 1, servers: {} }]);
    await enterResults(tx, 'ada');
    await leaveMark(tx, { name: 'day', schema: z.string() }, 'erased', day);
  });
  await hall.yield('bo', await hall.duel('ada', 'bo', { stake: 10 }));
  await transact(hall.as('ada', 'departed'), async (tx) => tx.rank('board', 'ada', 1));
  await reviewDepartures(services, { ...application, hasServer: () => true }, log);
  await run(10_000);
  const pruneUpgradeCopies = vi.spyOn(services.store, 'pruneUpgradeCopies');
  return () => ({
    kinds: column(`SELECT DISTINCT substr(key, 1, instr(key, '/') - 1) FROM documents ORDER BY 1`).filter((kind) =>
      ['day', 'diary', 'erasure-mark', 'match'].includes(kind),
    ),
    boards: column("SELECT board FROM rankings WHERE board = 'board' OR board LIKE 'daily/%' ORDER BY 1"),
    receipts: column('SELECT id FROM receipts'),
    stakes: column("SELECT id FROM ledger WHERE reason <> 'carried forward'"),
    areCopiesKept: pruneUpgradeCopies.mock.calls.every(([before]) => before < Date.parse(day)),
  });
}

describe.each([
  ['two seconds, while the bot runs', 'jump', STEP, 'jump'],
  ['nine minutes, while the bot runs', 'jump', 9 * MINUTE, 'jump'],
  ['two seconds after a start', 'restart', STEP, 'jump'],
  ['nine minutes after a start', 'restart', 9 * MINUTE, 'jump'],
  ['two seconds between two starts', 'restart', STEP, 'restart'],
])('a clock that is wrong for %s', (_name, begin, length, end) => {
  test.each([30, 100, -30])('by %i days deletes nothing', async (days) => {
    const machine = await openMachine();
    const left = await withPerishables(machine);
    const before = left();
    expect([before.kinds.length, before.boards.length]).toEqual([4, 2]);
    await machine[begin](days * DAY);
    await machine.run(length);
    await machine[end](-days * DAY);
    await machine.run(25 * MINUTE);
    expect(left()).toEqual(before);
    expect(machine.hall.services.now()).toBe(machine.hall.clock.now);
  });

  test('leaves no turn or message waiting for the wrong time', async () => {
    const { hall, run, column, ...machine } = await openMachine();
    await machine[begin](30 * DAY);
    await run(length);
    const duel = await hall.duel('ada', 'bo');
    hall.intercept = () => Promise.reject(new DeliveryError('unreachable', 'HTTP 503'));
    await hall.round(duel, { ada: 'Guard', bo: 'Guard' });
    await run(6000);
    hall.intercept = async () => undefined;
    await machine[end](-30 * DAY);
    await run(TURN);
    expect(hall.latest(duel).text).toMatch(/Round 2/);
    expect(hall.latest(duel).text).not.toMatch(/timed out/);
    expect(column(`SELECT key FROM tasks WHERE due > ${hall.clock.now + 2 * TURN}`)).toEqual([]);
    await run(TURN + 20_000);
    expect(hall.latest(duel).text).toMatch(/timed out/);
  });
});

test.each(['jump', 'restart'])(
  'a moment 30 days ahead, by a %s, costs no turn and starts no tournament',
  async (begin) => {
    const { hall, run, ...machine } = await openMachine();
    const { board } = await signedUp(['cy', 'di'], hall);
    const [signUp, duel] = [board(), await hall.duel('ada', 'bo')];
    await machine[begin](30 * DAY);
    await run(STEP);
    await machine.jump(-30 * DAY);
    await run(TURN - 2 * STEP);
    expect(hall.latest(duel).text).toMatch(/Round 1/);
    expect(countdownIn(hall.latest(signUp))).toBe(countdownIn(signUp));
    await run(10 * STEP);
    expect(hall.latest(duel).text).toMatch(/timed out/);
    await run(SIGN_UP - TURN);
    expect(hall.latest(signUp).text).toMatch(/Round|final/i);
  },
);

test('a press just after a start 30 days ahead still finds the results and marks that it would write over', async () => {
  const machine = await openMachine();
  await withPerishables(machine);
  await machine.restart(30 * DAY);
  await transact(machine.hall.as('ada'), async (tx) => {
    expect(await readAttempts(tx, 'ada')).toHaveLength(1);
    expect(await marksOn(tx, 'erased')).toBeDefined();
  });
});

describe.each(['jump', 'restart'])('a clock that is put back an hour by a %s', (step) => {
  test('lets the running turn end on time', async () => {
    const { hall, run, ...machine } = await openMachine();
    const duel = await hall.duel('ada', 'bo');
    await machine[step](-HOUR);
    await run(TURN - STEP);
    expect(hall.latest(duel).text).toMatch(/Round 1/);
    await run(STEP);
    expect(hall.latest(duel).text).toMatch(/timed out/);
  });

  test.each([[[]], [['ada']]])('is followed in the end, at the cost of no turn, with %j pressing', async (pressing) => {
    const { hall, run, log, ...machine } = await openMachine();
    await machine[step](-HOUR);
    await run(10 * MINUTE - TURN / 2);
    const duel = await hall.duel('ada', 'bo');
    await run(TURN / 2 + STEP);
    expect([hall.services.now(), log.warn.mock.calls.length]).toEqual([hall.clock.now, 1]);
    for (const id of pressing) await hall.press(id, duel, 'Guard');
    await run(TURN - STEP);
    expect(hall.latest(duel).text).toMatch(/Round 1/);
    expect(countdownIn(hall.latest(duel)) - hall.clock.now).toBeLessThan(TURN);
    await run(5 * STEP);
    expect(hall.latest(duel).text).toMatch(/Round 2/);
    await run(TURN);
    expect(hall.latest(duel).text).toMatch(/timed out twice/);
  });
});

describe.each([
  ['off', 'restart'],
  ['asleep', 'jump'],
])('a machine that really was %s for 100 days', (_name, step) => {
  test('catches up by itself', async () => {
    const machine = await openMachine();
    const left = await withPerishables(machine);
    await machine[step](100 * DAY);
    await machine.run(10 * MINUTE + 2 * STEP);
    expect(left()).toEqual({ kinds: [], boards: [], receipts: [], stakes: [], areCopiesKept: false });
  });

  test('plays at the true time from its first moment', async () => {
    const { hall, run, ...machine } = await openMachine();
    await machine[step](100 * DAY);
    await run(STEP);
    expect(hall.services.now()).toBe(hall.clock.now);
  });

  test('gives a whole turn, and time to join a tournament', async () => {
    const { hall, run, ...machine } = await openMachine();
    const { board } = await signedUp(['cy', 'di'], hall);
    const [signUp, duel] = [board(), await hall.duel('ada', 'bo')];
    await run(TURN - 2 * STEP);
    await machine[step](100 * DAY);
    await run(TURN - STEP);
    expect(hall.latest(duel).text).toMatch(/Round 1/);
    await run(3 * STEP);
    expect(hall.latest(duel).text).toMatch(/Round 2/);
    await run(GRACE - TURN - 4 * STEP);
    expect(hall.latest(signUp).text).not.toMatch(/Round|final/i);
    await run(10 * MINUTE - GRACE + 4 * STEP);
    expect(hall.latest(signUp).text).toMatch(/Round|final/i);
  });
});

test('a win and an announcement under a wrong clock hold up neither the door nor the next announcement', async () => {
  const { hall, run, column, ...machine } = await openMachine();
  const player = { memberId: 'ada', hero: { name: 'Ada', sheet: { class: 'queen' } } };
  const win = () => transact(hall.as('ada'), (tx) => noteWin(tx, player, { name: 'classic', origin: 'shipped' }));
  await openDoor(hall.as('admin'), {
    channelId: 'channel',
    messageId: 'door',
    locale: 'en',
    allowed: { embeds: true, files: true },
  });
  await machine.jump(30 * DAY);
  await run(STEP);
  await win();
  await startAnnouncing(hall.as('admin'), 'channel', 'en');
  await machine.jump(-30 * DAY);
  await run(STEP);
  await win();
  expect(column(`SELECT key FROM tasks WHERE due > ${hall.clock.now + 2 * DAY}`)).toEqual([]);
});

test('after a stop of three minutes, a tournament that was to begin meanwhile has a new countdown', async () => {
  const { hall, run, restart } = await openMachine();
  const { board } = await signedUp(['cy', 'di'], hall);
  const signUp = board();
  await run(SIGN_UP - MINUTE);
  await restart(3 * MINUTE);
  await run(2 * STEP);
  expect(countdownIn(hall.latest(signUp))).toBeGreaterThan(hall.clock.now);
});
