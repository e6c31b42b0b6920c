// Erasing and coming back gives nothing twice.
import { expect, test } from 'vitest';
import { transact } from '../../../src/core/transaction.ts';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { PLAYER } from '../../../src/features/adventure/players.ts';
import { isProvisional } from '../../../src/features/duels/rules/rating.ts';
import { eraseMember, exportMember } from '../../../src/features/privacy/member-data.ts';
import { payParty } from '../../../src/features/raids/pay.ts';
import { content, GUILD } from '../../core/services.ts';
import { openHall, PURSE } from '../duels/hall.ts';
import { DAY, placesOf, rankedGame } from '../records/players.ts';

const ID = '111222333';

async function comeBack({ as }, id = ID, guild = GUILD) {
  await eraseMember(as(id));
  await createHero(as(id, guild), { name: 'Zyx', class: 'queen' });
}

test('the first purse is given once in each server, until the mark goes after 30 days', async () => {
  const game = rankedGame();
  const { services, as, pass, stored } = game;
  const gold = (guild = GUILD) => services.store.balance(`member/${ID}/${guild}`);
  await comeBack(game);
  expect(await gold()).toBe(PURSE);
  await comeBack(game, ID, 'other');
  expect(await gold('other')).toBe(PURSE);
  await comeBack(game);
  expect(await gold()).toBe(0);
  await eraseMember(as(ID));
  await pass(30 * DAY - 1);
  expect(stored('erasure-mark')).toBe(1);
  await pass(1);
  expect(stored('erasure-mark')).toBe(0);
  await comeBack(game);
  expect(await gold()).toBe(PURSE);
});

test('cells and raids that have paid do not pay again', async () => {
  const game = rankedGame();
  const paid = { 'classic/crystal': [0] };
  const player = (tx) => tx.read(PLAYER, ID);
  const raid = () =>
    transact(
      game.as(ID),
      async (tx) => (await payParty(tx, { round: 9, raiders: [{ memberId: ID, fought: 9 }] })).raiders[0].paid,
    );
  await comeBack(game);
  await transact(game.as(ID), async (tx) => {
    const before = await player(tx);
    tx.write(PLAYER, ID, { ...before, career: { ...before.career, paid } });
  });
  for (const _ of content.raids.pay) await raid();
  await comeBack(game);
  expect([(await transact(game.as(ID), player)).career.paid, await raid()]).toEqual([paid, 0]);
});

test.each(['e', 'eee'])("a day that was begun (%s) is only practice, and the next day's counts", async (steps) => {
  const { member, as, counters } = rankedGame();
  const zyx = member(ID);
  await zyx.daily(steps);
  await eraseMember(as(ID));
  await zyx.daily();
  expect([(await zyx.look()).map.origin, placesOf(await zyx.board('daily'))]).toEqual(['practice', []]);
  counters.now += DAY;
  await zyx.daily();
  expect(placesOf(await zyx.board('daily'))).toEqual([`1 ${ID}`]);
});

test('games against one opponent count for less and less, though the opponent is erased after each', async () => {
  const hall = await openHall({ heroes: { bo: 'wizard', zyx: 'queen' } });
  const results = [];
  for (let lap = 0; lap < 6; lap++) {
    const [from, to] = lap % 2 ? ['bo', 'zyx'] : ['zyx', 'bo'];
    const duel = await hall.round(await hall.duel(from, to), { zyx: 'Guard', bo: 'Guard' });
    await hall.yield('zyx', duel);
    results.push(
      JSON.parse(hall.database.prepare("SELECT body FROM documents WHERE key LIKE 'duellist/%/bo'").pluck().get()),
    );
    await comeBack(hall, 'zyx');
  }
  expect(results.map(({ met }) => met.zyx.games)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(isProvisional(results.at(-1).rating)).toBe(true);
});

test('the mark holds no id and no name, differs in each database, and is exported', async () => {
  const marks = [];
  for (const { member, as, database } of [rankedGame(), rankedGame()]) {
    await member(ID).daily();
    await eraseMember(as(ID));
    const [mark] = database.prepare("SELECT * FROM documents WHERE key LIKE 'erasure-mark/%'").all();
    expect(JSON.stringify(Object.values(mark))).not.toMatch(new RegExp(`${ID}|${GUILD}`));
    expect(JSON.parse(String(await exportMember(as(ID)))).erasureMark).toEqual(JSON.parse(mark.body));
    marks.push(mark.key);
  }
  expect(marks[0]).not.toBe(marks[1]);
});
