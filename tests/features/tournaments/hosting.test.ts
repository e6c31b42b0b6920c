import { expect, test } from 'vitest';
import { createHero, loadHero } from '../../../src/features/adventure/heroes.ts';
import { countdownIn, openHall } from '../duels/hall.ts';
import { GRACE, SIGN_UP, signedUp, underWay } from './lists.ts';

const DAY = 24 * 3_600_000;

test('members join and leave on one message, and a newcomer gets a hero in the same press', async () => {
  const { hall, posted, board } = await signedUp(['dee']);
  expect((await loadHero(hall.as('dee'))).hero.sheet.class).toBe('warrior');
  await hall.press('ada', posted, 'Join', 2);
  expect((await hall.press('ada', posted, 'Join')).text).toMatch(/You are in/);
  await hall.press('eve', await hall.press('eve', posted, 'Join'), 'Queen');
  await hall.pass();
  expect(board().text).toMatch(/3 of 32.*<@dee>.*<@ada>.*<@eve>/s);
  expect((await hall.press('dee', posted, 'Leave')).text).toMatch(/2 of 32/);
  expect((await hall.press('dee', posted, 'Leave')).text).toMatch(/not in this tournament/);
  expect([hall.channel().length, hall.pings, hall.errors]).toEqual([1, [], []]);
});

test('of forty who press at once 32 get in, and the rest are told and get no hero', async () => {
  const { hall, posted, board } = await signedUp([]);
  const ids = Array.from({ length: 40 }, (_, index) => `m${index}`);
  const answers = await Promise.all(ids.map((id) => hall.press(id, posted, 'Wizard')));
  await hall.pass(5000);
  expect(answers.filter((answer) => /Every place is taken/.test(answer?.text))).toHaveLength(8);
  expect((await Promise.all(ids.map((id) => loadHero(hall.as(id))))).filter(Boolean)).toHaveLength(32);
  expect([board().text.match(/<@m/g).length, hall.errors]).toEqual([32, []]);
});

test('only a manager opens or starts one, and not with fewer than two', async () => {
  const { hall, posted } = await signedUp(['ada']);
  const barred = (await hall.run('ada', 'tournament')).text;
  expect(barred).toMatch(/Manage Server/);
  expect((await hall.press('manager', posted, 'Start now')).text).toMatch(/at least two/);
  await hall.press('bo', posted, 'Join');
  expect((await hall.press('ada', posted, 'Start now')).text).toBe(barred);
  expect((await hall.press('manager', posted, 'Start now')).text).toMatch(/Final/);
  expect((await hall.press('cy', posted, 'Join')).text).toMatch(/sign-up is over/);
});

test('a server has one at a time, and asking for another brings back a deleted message', async () => {
  const hall = await openHall();
  const answers = await Promise.all([hall.manage('tournament', 'open'), hall.manage('tournament', 'open')]);
  expect(answers.map(({ isPrivate }) => isPrivate).sort()).toEqual([false, true]);
  hall.remove(hall.channel()[0]);
  expect((await hall.manage('tournament', 'open')).text).toMatch(/a tournament.*already/);
  await hall.pass();
  expect(hall.channel().map(({ text }) => text)).toEqual([expect.stringMatching(/tournament is open/)]);
});

test('one that is cancelled or too small makes room for the next, and then leaves nothing behind', async () => {
  const { hall, posted, board } = await underWay(['ada', 'bo']);
  const live = board();
  await hall.manage('tournament', 'cancel');
  await hall.pass();
  expect(hall.latest(posted).text).toMatch(/called this tournament off/);
  expect((await hall.press('ada', live, 'Attack')).text).toMatch(/called this tournament off/);
  expect((await hall.manage('tournament', 'start')).text).toMatch(/No tournament is on/);
  const next = await underWay(['ada'], hall);
  expect(hall.latest(next.posted).text).toMatch(/Fewer than two/);
  await hall.pass(8 * DAY);
  expect(await hall.services.store.count('tournament')).toBe(0);
  expect((await hall.press('ada', live, 'Attack')).text).toMatch(/long over/);
});

test.each([0, -5, 10_081])('a sign-up of %i minutes is refused', async (minutes) => {
  const hall = await openHall();
  expect((await hall.manage('tournament', 'open', { minutes })).text).toMatch(/from 1 to 10,080 minutes/);
});

test('seeds follow rating and then the order of joining, with the hero that each has at the draw', async () => {
  const hall = await openHall();
  await hall.yield('ada', await hall.round(await hall.duel('ada', 'cy'), { ada: 'Guard', cy: 'Guard' }));
  await hall.pass();
  const { posted } = await signedUp(['ada', 'dee', 'bo', 'cy'], hall);
  await createHero(hall.as('bo'), { name: 'Second', class: 'queen' }, (await loadHero(hall.as('bo'))).heroId);
  await hall.pass(SIGN_UP);
  expect(hall.latest(posted).text).toMatch(/`1` CY.*`4` ADA.*`2` dee.*`3` Second/s);
});

test('an outage over the start keeps the sign-up open a while, and an earlier one does not delay it', async () => {
  const { hall, board } = await signedUp(['ada', 'bo']);
  hall.restart(DAY);
  await hall.pass();
  expect(countdownIn(board())).toBe(hall.clock.now + GRACE);
  await hall.pass(GRACE);
  expect(board().text).toMatch(/Final/);

  const early = await signedUp(['ada', 'bo']);
  early.hall.restart(60_000);
  await early.hall.pass(SIGN_UP - 60_000);
  expect(early.board().text).toMatch(/Final/);
});
