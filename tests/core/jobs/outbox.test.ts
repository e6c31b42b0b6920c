import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { startAnnouncing } from '../../../src/features/settings/announcements.ts';
import { DeliveryError } from '../../../src/platform/chat/frontend.ts';
import { holdNext, openHall, TURN } from '../../features/duels/hall.ts';

const LATER = 20_000;
const roundsShown = (hall) =>
  hall.history.flatMap(({ isPrivate, text }) => (isPrivate ? [] : (text.match(/Round (\d+)/)?.[1] ?? [])));

function failing(hall, ...kinds) {
  hall.intercept = async (kind) => {
    if (kinds.includes(kind)) throw new DeliveryError('unreachable', 'An outage');
  };
}

test('sends nothing when the answers to presses have shown everything', async () => {
  const hall = await openHall();
  await hall.round(await hall.duel('ada', 'bo'), { ada: 'Guard', bo: 'Guard' });
  const sent = hall.history.length;
  await hall.pass(LATER);
  expect(hall.history).toHaveLength(sent);
});

test('does not repeat an answer that was still uploading when its own turn came', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  await hall.press('ada', duel, 'Guard');
  const upload = holdNext(hall, 'answer');
  const pressing = hall.press('bo', duel, 'Guard');
  await upload.reached;
  hall.clock.now += LATER;
  await hall.dispatch();
  await nextTurn();
  upload.release();
  await pressing;
  await hall.pass();
  expect(roundsShown(hall).filter((round) => round === '2')).toHaveLength(1);
});

test('shows a round whose answer was lost, and tries again after an outage', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  failing(hall, 'answer', 'edit');
  await hall.round(duel, { ada: 'Guard', bo: 'Guard' });
  await hall.pass(LATER);
  expect(hall.latest(duel)).toBe(duel);
  failing(hall);
  await hall.pass(LATER);
  expect(hall.latest(duel).text).toMatch(/Round 2/);
});

test('posts a challenge whose answer was lost, once, and notifies the opponent', async () => {
  const hall = await openHall();
  failing(hall, 'answer');
  await hall.challenge('ada', 'bo');
  await hall.pass(LATER);
  await hall.pass(LATER);
  expect(hall.channel()).toHaveLength(1);
  expect(hall.pings).toEqual(['bo']);
});

test('does not notify with a second try, as the first may have landed', async () => {
  const hall = await openHall();
  failing(hall, 'answer', 'post');
  await hall.challenge('ada', 'bo');
  await hall.pass(LATER);
  failing(hall);
  await hall.pass(LATER);
  expect(hall.channel()).toHaveLength(1);
  expect(hall.pings).toEqual([]);
});

test('follows the message that is pressed, when one landed unbeknown and a second is on its way', async () => {
  const hall = await openHall();
  failing(hall, 'answered');
  const unbeknown = await hall.challenge('ada', 'bo');
  failing(hall);
  const gate = holdNext(hall, 'post');
  const posting = hall.pass(LATER);
  await gate.reached;
  await hall.press('bo', unbeknown, 'Accept');
  gate.release();
  await posting;
  await hall.pass(TURN);
  expect(hall.latest(unbeknown).text).toMatch(/Round 2/);
});

test('replaces a deleted message once, though the duel moves on while it does', async () => {
  const hall = await openHall();
  hall.remove(await hall.duel('ada', 'bo'));
  await hall.run('ada', 'attack');
  const gate = holdNext(hall, 'post');
  await hall.dispatch();
  await gate.reached;
  await hall.run('bo', 'attack');
  await hall.dispatch();
  gate.release();
  await hall.pass();
  expect(hall.channel()).toMatchObject([{ text: expect.stringMatching(/Round 2/) }]);
  expect(hall.pings).toEqual(['bo']);
});

test('posts nothing in place of a deleted challenge that came to nothing', async () => {
  const hall = await openHall();
  hall.remove(await hall.challenge('ada', 'bo'));
  await hall.pass(10 * TURN);
  expect(hall.channel()).toEqual([]);
});

test('a slow edit of an old round does not land on a new one', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  await hall.run('ada', 'attack');
  const edit = holdNext(hall, 'edit');
  await hall.dispatch();
  await edit.reached;
  const acknowledgement = holdNext(hall, 'defer');
  const pressing = hall.press('bo', duel, 'Guard');
  await acknowledgement.reached;
  acknowledgement.release();
  edit.release();
  await pressing;
  expect(roundsShown(hall)).toEqual(['1', '1', '2']);
});

test('a slow answer to a press does not land on the time-out that followed it', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  const gate = holdNext(hall, 'answer');
  const pressing = hall.press('ada', duel, 'Guard');
  await gate.reached;
  hall.clock.now += TURN;
  await hall.meetDeadlines();
  await hall.dispatch();
  await new Promise(setImmediate);
  gate.release();
  await Promise.all([pressing, hall.pass()]);
  expect(roundsShown(hall)).toEqual(['1', '1', '2']);
});

test('a channel that hangs holds up no other duel', async () => {
  const hall = await openHall({ heroes: { ada: 'queen', bo: 'queen', cy: 'queen', dee: 'queen' } });
  await hall.duel('ada', 'bo');
  const other = await hall.duel('cy', 'dee');
  await hall.run('ada', 'attack');
  const gate = holdNext(hall, 'edit');
  await hall.dispatch();
  await gate.reached;
  await hall.run('cy', 'attack');
  await hall.dispatch();
  await vi.waitFor(() => expect(hall.latest(other).text).toMatch(/has chosen/), 30_000);
  gate.release();
});

test('gives up on a channel that is forbidden, where the next press shows the result', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  let tries = 0;
  hall.intercept = async (kind) => (kind === 'edit' ? ++tries && 'forbidden' : undefined);
  await hall.yield('bo', duel);
  await hall.pass();
  await hall.pass(LATER);
  expect(tries).toBe(2);
  await hall.press('ada', duel, 'Attack');
  expect(hall.latest(duel).text).toMatch(/^Victory/);
});

test('keeps trying for as long as Discord is down', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  failing(hall, 'edit');
  await hall.yield('bo', duel);
  for (let tries = 0; tries < 30; tries++) await hall.pass(LATER);
  failing(hall);
  await hall.pass(LATER);
  expect(hall.latest(duel).text).toMatch(/^Victory/);
});

test('the announcements of 200 servers hold up no duel, and one that hangs holds up no other', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  for (let server = 0; server < 200; server++) await startAnnouncing(hall.as('manager', `${server}`), 'news', 'en');
  const gate = holdNext(hall, 'post');
  hall.clock.now += 1000;
  await hall.run('ada', 'attack');
  await hall.dispatch();
  await vi.waitFor(() => expect(hall.latest(duel).text).toMatch(/has chosen/), 30_000);
  const announceMore = async () => {
    await hall.dispatch();
    expect(hall.channel()).toHaveLength(1 + 199);
  };
  await vi.waitFor(announceMore, { timeout: 30_000, interval: 1 });
  gate.release();
});
