import { expect, test } from 'vitest';
import { memberKey, splitKey } from '../../../src/core/documents.ts';
import { transact } from '../../../src/core/transaction.ts';
import { forgetInDuellist, forgetInMatch, forgetInSpar } from '../../../src/features/duels/forgetting.ts';
import { GUILD } from '../../core/services.ts';
import { openHall, PURSE } from './hall.ts';
import { haunt, rehearse } from './haunting.ts';

const FORGET = { match: forgetInMatch, duellist: forgetInDuellist, spar: forgetInSpar };
const ORDERS = [
  ['duellists first', (keys) => keys],
  ['duellists last', (keys) => keys.toReversed()],
];
const open = () => openHall({ heroes: { zelda: 'queen', bo: 'wizard', cy: 'warrior' } });

/** Erases zelda from the duel documents that her tag finds, and checks that no other holds her. */
async function erase(hall, order = (keys) => keys) {
  const { services, database } = hall;
  const tagged = async () =>
    (await services.store.tagged(memberKey(GUILD, 'zelda')))
      .map(({ key }) => splitKey(key))
      .filter(({ kind }) => FORGET[kind]);
  for (const { kind, id } of order(await tagged())) {
    await transact({ services, guildId: GUILD }, (tx) => FORGET[kind](tx, id, 'zelda'));
  }
  const rows = database.prepare('SELECT key, body FROM documents').all();
  expect(JSON.stringify(rows.filter(({ key }) => FORGET[splitKey(key).kind]))).not.toMatch(/zelda/i);
  expect(await tagged()).toEqual([]);
  await hall.pass();
}

test.each(ORDERS)('a live duel pays its pot to the other duellist and frees them: %s', async (_, order) => {
  const hall = await open();
  const duel = await hall.round(await hall.duel('zelda', 'bo', { stake: 20 }), { zelda: 'Power' });
  await erase(hall, order);
  expect(await hall.gold('bo', 'zelda')).toEqual([PURSE + 20, PURSE - 20]);
  expect(hall.latest(duel)).toMatchObject({ text: expect.stringMatching(/^This duel is off/), buttons: [] });
  expect((await hall.press('bo', duel, 'Attack')).isPrivate).toBe(true);
  expect((await hall.duel('bo', 'cy')).text).toMatch(/Rated duel/);
  expect(hall.errors).toEqual([]);
});

test.each(ORDERS)('open challenges, to them and from them, are closed: %s', async (_, order) => {
  const hall = await open();
  const challenges = [await hall.challenge('bo', 'zelda', { stake: 5 }), await hall.challenge('zelda', 'cy')];
  await erase(hall, order);
  for (const each of challenges) expect(hall.latest(each).text).toMatch(/^This duel is off/);
  expect(await hall.gold('bo')).toEqual([PURSE]);
  expect((await hall.duel('bo', 'cy')).text).toMatch(/Rated duel/);
});

test('matches that are over go, with their deadlines, and the other keeps rating, gold and a duel in hand', async () => {
  const hall = await open();
  await hall.press('zelda', await hall.challenge('cy', 'zelda'), 'Decline');
  const ended = await hall.round(await hall.duel('zelda', 'bo', { stake: 10 }), { zelda: 'Guard', bo: 'Feint' });
  await hall.yield('zelda', ended);
  await hall.pass();
  const result = hall.latest(ended);
  const live = await hall.duel('bo', 'cy');
  await erase(hall);
  const ranked = await hall.services.store.ranking(`rating/${GUILD}`, 0, 10);
  expect(ranked).toMatchObject([{ memberId: 'bo', score: 1662 }]);
  expect(await hall.gold('bo')).toEqual([PURSE + 10]);
  const deadlines = hall.database.prepare(
    "SELECT count(*) FROM tasks WHERE queue = 'deadlines' AND key LIKE 'match/%'",
  );
  expect(deadlines.pluck().get()).toBe(1);
  expect(JSON.stringify(hall.channel())).not.toMatch(/zelda/i);
  expect((await hall.press('bo', result, 'Rematch')).text).toMatch(/long over/);
  expect((await hall.round(live, { bo: 'Guard', cy: 'Guard' })).text).toMatch(/Round 2/);
});

test('a bout against their ghost goes on against the tutor', async () => {
  const hall = await open();
  await rehearse(hall, 'zelda', 'Guard');
  const bout = await hall.press('bo', await haunt(hall, 'bo', 'zelda'), 'Feint');
  await erase(hall);
  expect((await hall.press('bo', bout, 'Feint')).text).toMatch(/Round 3.*Old Tutor/s);
});
