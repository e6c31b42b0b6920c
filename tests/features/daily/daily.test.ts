import { expect, test } from 'vitest';
import { personKey } from '../../../src/core/documents.ts';
import { STANDARD_SHEETS } from '../../../src/engine/entities/heroes.ts';
import { createHero, loadHero } from '../../../src/features/adventure/heroes.ts';
import { restart, switchMap } from '../../../src/features/adventure/play.ts';
import { leaveDaily } from '../../../src/features/daily/attempts.ts';
import { ensureDaily, loadDay, prepareDailies } from '../../../src/features/daily/days.ts';
import { claimDailyShare, markDailyShared } from '../../../src/features/daily/diary.ts';
import { findBoard } from '../../../src/features/leaderboards/boards.ts';
import { bringResults } from '../../../src/features/leaderboards/entries.ts';
import { eraseMember } from '../../../src/features/privacy/member-data.ts';
import { corridorDaily, DAY, generatedDaily, MONDAY, placesOf, rankedGame } from '../records/players.ts';

async function restartRun(member) {
  const { runId, game } = await member.look();
  expect(await restart(member.session(), { run: runId, turn: game.run.turn })).toBeUndefined();
}

test('a daily is played with the standard sheet, pays nothing, and leaves the campaign where it was', async () => {
  const ada = rankedGame().member('ada');
  await createHero(ada.session(), ada.hero);
  await ada.walk('e');
  const before = await ada.look();
  await ada.daily();
  const { game, gold, career } = await ada.look();
  expect(game.run.hero.sheet).toEqual(STANDARD_SHEETS.warrior);
  expect(await ada.report()).toMatchObject({
    result: { outcome: 'won', turns: 3, points: 200 },
    streak: 1,
    place: 1,
    entrants: 1,
  });
  expect([gold, career]).toEqual([before.gold, before.career]);
  await switchMap(ada.session(), before.map.name);
  expect((await ada.look()).game.save()).toEqual(before.game.save());
});

test('the first dungeon stored for a day stays, whatever a later release would make', async () => {
  const { services, stored } = rankedGame();
  await prepareDailies(services);
  services.makeDaily = async () => ({ ...(await corridorDaily()), par: 99 });
  expect([stored('day'), (await ensureDaily(services, MONDAY)).par]).toEqual([2, 3]);
});

test('two databases have different dungeons and dice on the same day', { timeout: 60_000 }, async () => {
  const runs = [];
  for (const ada of [0, 1].map(() => rankedGame(generatedDaily).member('ada'))) {
    await ada.open();
    runs.push((await ada.look()).game.run);
  }
  expect(runs[0].world.blueprint.cells).not.toEqual(runs[1].world.blueprint.cells);
  expect(runs[0].seed).toEqual(expect.any(String));
  expect(runs[0].seed).not.toBe(runs[1].seed);
});

test('a dungeon that was made from its date alone is made again, unless its day has begun', async () => {
  const { services, database } = rankedGame();
  await prepareDailies(services);
  database.exec("UPDATE documents SET body = json_remove(body, '$.isSecret') WHERE key LIKE 'day/%'");
  for (const par of [98, 99]) {
    services.makeDaily = async () => ({ ...(await corridorDaily()), par });
    await prepareDailies(services);
    expect([(await loadDay(services, MONDAY)).par, (await loadDay(services, '2027-01-12')).par]).toEqual([3, 98]);
  }
});

test('giving up with nothing done uses the attempt, and stands on no board', async () => {
  const { member, pass } = rankedGame();
  const ada = member('ada');
  await ada.daily('we');
  await restartRun(ada);
  expect(await ada.open()).toEqual({ kind: 'over' });
  expect(await ada.report()).toMatchObject({ result: { outcome: 'abandoned' }, place: undefined });
  expect([(await ada.board('daily')).size, (await ada.board('week')).size]).toEqual([0, 0]);
  await pass(DAY);
  await ada.daily();
  expect((await ada.board('week')).own.feat).toMatchObject({ points: 200, days: 1 });
});

test("a button about an earlier day never leads into today's attempt", async () => {
  const { member, pass } = rankedGame();
  const ada = member('ada');
  await ada.daily();
  await pass(DAY);
  expect(await ada.open({ finish: MONDAY })).toEqual({ kind: 'past', day: MONDAY });
  await ada.daily('');
  await ada.open({ practise: MONDAY });
  expect((await ada.look()).map).toMatchObject({ name: MONDAY, origin: 'practice' });

  await ada.daily('e');
  expect(await ada.open({ practise: MONDAY })).toEqual({ kind: 'busy', day: '2027-01-12' });
  await ada.walk('ee');
  expect((await ada.report()).result).toMatchObject({ outcome: 'won', turns: 3 });
  await pass(14 * DAY);
  expect(await ada.open({ practise: MONDAY })).toEqual({ kind: 'past', day: MONDAY });
});

test('a person has one attempt, which goes on in any server and outlasts their hero', async () => {
  const { member } = rankedGame();
  const [here, there] = [member('ada'), member('ada', { guild: 'other', heroClass: 'queen' })];
  await here.daily('we');
  await createHero(here.session(), { name: 'Anew', class: 'wizard' }, (await loadHero(here.session())).heroId);
  await here.daily('e');
  await there.daily('ee');
  expect((await there.look()).game.run.hero).toMatchObject({ name: 'ada of other', class: 'warrior' });
  for (const each of [here, there]) {
    expect(await each.open()).toEqual({ kind: 'over' });
    expect((await each.board('daily')).own.feat.result).toMatchObject({ outcome: 'won', turns: 5 });
  }
});

test('two servers that open it at once get the same attempt', async () => {
  const { member } = rankedGame();
  const both = [member('ada'), member('ada', { guild: 'other' })];
  await Promise.all(both.map((each) => each.open()));
  const [here, there] = await Promise.all(both.map((each) => each.look()));
  expect(here.runId).toBe(there.runId);
});

test('a run that is over waits through the daily, and goes once the member chooses another map', async () => {
  const { member, publishText, stored } = rankedGame();
  const ada = member('ada');
  await publishText('o start crystal castle', 'trail');
  await createHero(ada.session(), { ...ada.hero, map: 'trail' });
  await ada.walk('ee');
  const { runId } = await ada.look();
  await ada.daily();
  expect((await ada.look()).destinations.filter(({ state }) => state === 'unfinished')).toEqual([]);
  await leaveDaily(ada.session());
  expect(await ada.look()).toMatchObject({ runId, game: { outcome: 'won' } });
  await ada.open({ practise: MONDAY });
  await switchMap(ada.session(), 'classic');
  expect(stored('run')).toBe(1);
});

test('a better practice run changes nothing', async () => {
  const ada = rankedGame().member('ada');
  await ada.daily('weeee');
  const report = await ada.report();
  await ada.open({ practise: MONDAY });
  await ada.walk('eee');
  expect(await ada.look()).toMatchObject({ map: { origin: 'practice' }, game: { outcome: 'won' } });
  expect(await ada.report()).toEqual(report);
});

test('there is no practice before the attempt that counts, and a restart gives that up', async () => {
  const ada = rankedGame().member('ada');
  await ada.open({ practise: MONDAY });
  expect((await ada.look()).map.origin).toBe('daily');
  await ada.walk('e');
  await restartRun(ada);
  await ada.walk('eee');
  expect(await ada.report()).toMatchObject({ result: { outcome: 'abandoned', points: 25 }, streak: 0 });
});

test('a run that crosses midnight counts for the day it began, and the new day is still to be played', async () => {
  const { member, pass } = rankedGame();
  const ada = member('ada');
  await ada.daily('e');
  await pass(DAY);
  expect(await ada.open()).toEqual({ kind: 'earlier', day: MONDAY });
  await ada.open({ finish: MONDAY });
  await ada.walk('ee');
  expect([placesOf(await ada.board('yesterday')), placesOf(await ada.board('daily'))]).toEqual([['1 ada'], []]);
  await ada.daily();
  expect((await ada.report()).streak).toBe(2);
});

test('an earlier attempt can be given up, and one without a turn is dropped unasked', async () => {
  const { member, pass } = rankedGame();
  const [ada, bo] = [member('ada'), member('bo')];
  await ada.daily('e');
  await bo.daily('');
  await pass(DAY);
  await ada.open({ giveUp: MONDAY });
  await bo.open();
  for (const each of [ada, bo]) expect((await each.look()).map).toMatchObject({ name: '2027-01-12', origin: 'daily' });
  expect([(await ada.report(MONDAY)).result.outcome, await bo.report(MONDAY)]).toEqual(['abandoned', undefined]);
});

test('a streak outlives the pruning of its first days, and ends with a day missed', async () => {
  const { member, pass } = rankedGame();
  const ada = member('ada');
  for (let day = 1; day <= 30; day++) {
    await ada.daily();
    expect((await ada.report()).streak).toBe(day);
    await pass(DAY);
  }
  await pass(DAY);
  await ada.daily();
  expect((await ada.report()).streak).toBe(1);
});

test('a day ranks wins by turns and then the rest, and a week adds up points until Monday', async () => {
  const { member, pass } = rankedGame();
  const [ada, bo, cy, di] = ['ada', 'bo', 'cy', 'di'].map((id) => member(id));
  await ada.daily('weeee');
  await bo.daily();
  await cy.daily();
  await di.daily('e');
  await restartRun(di);
  expect(placesOf(await ada.board('daily')).sort()).toEqual(['1 bo', '1 cy', '3 ada', '4 di']);
  await pass(6 * DAY);
  await ada.daily();
  expect((await ada.board('week')).own).toMatchObject({ place: 1, feat: { points: 160 + 200, days: 2 } });
  await pass(DAY);
  expect([(await ada.board('week')).size, (await ada.board('last-week')).size]).toEqual([0, 4]);
});

test('a route is kept from whoever has that day still to begin or to finish', async () => {
  const { member, pass } = rankedGame();
  const [ada, bo, cy] = ['ada', 'bo', 'cy'].map((id) => member(id));
  await ada.daily();
  await bo.daily('e');
  for (const each of [bo, cy]) expect(await each.route('daily', 'ada')).toBe('spoiler');
  await pass(DAY);
  expect(await bo.route('yesterday', 'ada')).toBe('spoiler');
  await bo.walk('ee');
  for (const each of [bo, cy]) expect((await each.route('yesterday', 'ada')).outcome).toBe('won');
  expect(await member('di', { guild: 'other' }).route('yesterday', 'ada')).toBe('gone');
});

test('a route names a member who has no hero in that server as its board does', async () => {
  const { member } = rankedGame();
  await member('ada').daily();
  const there = member('ada', { guild: 'other' });
  await bringResults(there.session(), 'Own name');
  expect(await there.route('daily')).toMatchObject({ name: 'Own name' });
});

test('a result is shared once in each server, and again only if the post was lost', async () => {
  const { member, pass } = rankedGame();
  const ada = member('ada');
  const claim = (who = ada) => claimDailyShare(who.session(), MONDAY);
  expect(await claim()).toBe(false);
  await ada.daily();
  expect([await claim(), await claim()]).toEqual([true, false]);
  await pass(60_000);
  expect(await claim()).toBe(true);
  await markDailyShared(ada.session(), MONDAY);
  await pass(60_000);
  expect([await claim(), await claim(member('ada', { guild: 'other' }))]).toEqual([false, true]);
});

test('two weeks on, nothing of a day is left, and one who stopped in its dungeon is back in their own game', async () => {
  const { member, pass, stored, database } = rankedGame();
  const [ada, bo] = [member('ada'), member('bo')];
  await ada.daily();
  await bo.daily('e');
  const left = () => [
    ...['day', 'diary', 'daily-run'].map(stored),
    database.prepare('SELECT count(*) FROM rankings').pluck().get(),
  ];
  await pass(13 * DAY);
  expect(left()).toEqual([1, 1, 2, 2]);
  await pass(DAY);
  expect(left()).toEqual([0, 0, 0, 0]);
  expect(await findBoard(ada.session(), `daily/${MONDAY}`)).toBeUndefined();
  for (const each of [ada, bo]) expect((await each.look()).map.origin).toBe('shipped');
});

test("a person who is erased leaves every server's boards", async () => {
  const { member, services } = rankedGame();
  const [ada, there, bo] = [member('ada'), member('ada', { guild: 'other' }), member('bo')];
  await ada.daily();
  await bo.daily('weeee');
  await bringResults(there.session());
  const kept = async () => (await services.store.tagged(personKey('ada'))).map(({ key }) => key.split('/')[0]);
  expect(await kept()).toEqual(['daily-run', 'diary', 'player', 'run']);
  await eraseMember(ada.session());
  expect(await kept()).toEqual([]);
  for (const key of ['daily', 'week']) {
    expect([placesOf(await bo.board(key)), (await there.board(key)).size]).toEqual([['1 bo'], 0]);
  }
  expect(await ada.look()).toBeUndefined();
});
