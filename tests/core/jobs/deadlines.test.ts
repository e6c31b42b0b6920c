import { describe, expect, test } from 'vitest';
import { meetDeadline } from '../../../src/core/jobs/jobs.ts';
import { CHALLENGE, countdownIn, openHall, PURSE, TURN } from '../../features/duels/hall.ts';

const HOUR = 3_600_000;

describe('with the bot up', () => {
  test('a challenge expires at the time that it shows, and frees its maker', async () => {
    const hall = await openHall();
    const challenge = await hall.challenge('ada', 'bo');
    await hall.pass(countdownIn(challenge) - hall.clock.now - 1);
    expect(hall.latest(challenge)).toBe(challenge);
    await hall.pass(1);
    expect(hall.latest(challenge).text).toMatch(/did not answer/);
    expect((await hall.challenge('ada', 'cy')).isPrivate).toBe(false);
  });

  test("a turn ends at the time that it shows, which one side's choice does not move, and two missed forfeit", async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo', { stake: 10 });
    expect(countdownIn(duel)).toBe(hall.clock.now + TURN);
    await hall.pass(TURN - 1);
    expect(countdownIn(await hall.press('ada', duel, 'Guard'))).toBe(countdownIn(duel));
    await hall.pass(1);
    expect(hall.latest(duel).text).toMatch(/Round 2.*BO\*\* timed out.*BO\*\* Attacks/s);
    await hall.press('ada', hall.latest(duel), 'Guard');
    await hall.pass(TURN);
    expect(hall.latest(duel).text).toMatch(/BO\*\* timed out twice/);
    expect(await hall.gold('ada', 'bo')).toEqual([PURSE + 10, PURSE - 10]);
  });

  test('a deadline that was claimed before a press neither times out the next round nor cancels its deadline', async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo');
    hall.clock.now += TURN;
    const [claimed] = await hall.services.store.claim('deadlines', hall.clock.now, hall.clock.now + 5000, 1);
    const second = await hall.round(duel, { ada: 'Guard', bo: 'Guard' });
    await meetDeadline(hall.services, claimed, 0);
    await hall.pass(TURN - 1);
    expect(hall.latest(duel)).toBe(second);
    await hall.pass(1);
    expect(hall.latest(duel).text).toMatch(/Round 3/);
  });

  test('a deadline that is met twice at once plays one round', async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo');
    hall.clock.now += TURN;
    const [claimed] = await hall.services.store.claim('deadlines', hall.clock.now, hall.clock.now + 5000, 1);
    await Promise.all([1, 2].map(() => meetDeadline(hall.services, claimed, 0)));
    await hall.pass();
    expect(hall.latest(duel).text).toMatch(/Round 2/);
  });

  test('a deadline that was claimed by a process that then died is met all the same', async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo');
    hall.clock.now += TURN;
    await hall.services.store.claim('deadlines', hall.clock.now, hall.clock.now + 5000, 1);
    await hall.pass(5000);
    expect(hall.latest(duel).text).toMatch(/Round 2/);
  });
});

describe.each([
  ['a challenge', CHALLENGE, /did not answer/, (hall) => hall.challenge('ada', 'bo')],
  ['a turn', TURN, /timed out/, (hall) => hall.duel('ada', 'bo')],
])('downtime during %s', (_name, length, lapsed, begin) => {
  async function expectTimeLeft(hall, view, left) {
    expect(countdownIn(hall.latest(view))).toBe(hall.clock.now + left);
    await hall.pass(left - 1);
    expect(hall.latest(view).text).not.toMatch(lapsed);
    await hall.pass(1);
    expect(hall.latest(view).text).toMatch(lapsed);
    expect(hall.pings).toEqual(['bo']);
  }

  test('that outlasts it starts the clock again, and corrects the time shown at once', async () => {
    const hall = await openHall();
    const view = await begin(hall);
    hall.restart(HOUR);
    await hall.pass();
    await expectTimeLeft(hall, view, length);
  });

  test('that ends in time is added on', async () => {
    const hall = await openHall();
    const view = await begin(hall);
    hall.restart(20_000);
    await hall.pass(length - 20_000);
    await expectTimeLeft(hall, view, 20_000);
  });

  test('includes time without a connection', async () => {
    const hall = await openHall();
    const view = await begin(hall);
    hall.disconnect();
    await hall.pass(HOUR);
    expect(hall.latest(view)).toBe(view);
    hall.restart(0);
    await hall.pass(5000);
    await expectTimeLeft(hall, view, length);
  });

  test('does not renew it for ever when the connection is remade more often than it lasts', async () => {
    const hall = await openHall();
    const view = await begin(hall);
    for (let reconnection = 0; reconnection < 12; reconnection++) {
      hall.restart(0);
      for (const _ of [1, 2, 3, 4]) await hall.pass(length / 10);
    }
    expect(hall.latest(view).text).toMatch(lapsed);
  });
});
