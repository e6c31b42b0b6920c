import { expect, test } from 'vitest';
import { STANDARD_SHEETS } from '../../../src/engine/entities/heroes.ts';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { switchMap } from '../../../src/features/adventure/play.ts';
import { findBoard } from '../../../src/features/leaderboards/boards.ts';
import { eraseMember } from '../../../src/features/privacy/member-data.ts';
import { MAX_REPLAY_LENGTH } from '../../../src/features/records/replays.ts';
import { removeMap, rollBack } from '../../../src/features/uploads/shelf.ts';
import { content } from '../../core/services.ts';
import { DAY, placesOf, rankedGame, solutionsOf } from './players.ts';

async function onTrail() {
  const game = rankedGame();
  await game.publishText('o start crystal castle');
  async function attempt(id, letters, map = 'trail') {
    const member = game.member(id);
    await createHero(member.session(), member.hero);
    expect(await switchMap(member.session(), map, 'record')).toBeUndefined();
    await member.walk(letters);
    return member;
  }
  return { ...game, attempt };
}

test("a record attempt has the standard sheet and the map's seed, pays nothing, and parks the hero's own run", async () => {
  const ada = rankedGame().member('ada');
  const { blueprint, hash } = content.maps.get('classic');
  await createHero(ada.session(), { ...ada.hero, map: 'classic' });
  await ada.walk('s');
  const own = await ada.look();
  await switchMap(ada.session(), 'classic', 'record');
  await ada.play(solutionsOf(blueprint).warrior);
  const { game, gold, career } = await ada.look();
  expect(game.save()).toMatchObject({ seed: hash, heroes: [{ sheet: STANDARD_SHEETS.warrior }] });
  expect(await ada.record()).toEqual({ turns: game.run.turn, place: 1, entrants: 1, isNew: true });
  expect([gold, career]).toEqual([own.gold, own.career]);
  await switchMap(ada.session(), 'classic');
  expect((await ada.look()).runId).toBe(own.runId);
});

test('a level that is still closed cannot be tried for its record', async () => {
  const ada = rankedGame().member('ada');
  await createHero(ada.session(), ada.hero);
  expect(await switchMap(ada.session(), content.rules.campaign.at(-1), 'record')).toBe('closed-map');
});

test("only a member's best counts", async () => {
  const { attempt } = await onTrail();
  const recordAfter = async (letters) => (await attempt('ada', letters)).record();
  expect(await recordAfter('weee')).toMatchObject({ turns: 4, isNew: true });
  expect(await recordAfter('weweee')).toMatchObject({ turns: 4, isNew: false });
  expect(await recordAfter('ee')).toMatchObject({ turns: 2, isNew: true, entrants: 1 });
});

test("every page has the reader's own rank, and a page past the end is the last", async () => {
  const { attempt } = await onTrail();
  for (let index = 0; index < 11; index++) await attempt(`quick${index}`, 'ee');
  const ada = await attempt('ada', 'weee');
  const [first, last] = [await ada.board('map/trail'), await ada.board('map/trail', 7)];
  expect([first.rows.length, first.own.place, first.pages]).toEqual([10, 12, 2]);
  expect([last.page, placesOf(last).at(-1)]).toEqual([1, '12 ada']);
});

test('each version has its board, and a run counts for the version that it began on', async () => {
  const { attempt, publishText, as } = await onTrail();
  const ada = await attempt('ada', 'e');
  await publishText('start crystal o castle');
  await ada.walk('e');
  await attempt('bo', 'eee');
  expect([placesOf(await ada.board('map/trail')), placesOf(await ada.board('map/trail/1'))]).toEqual([
    ['1 bo'],
    ['1 ada'],
  ]);
  await rollBack(as('admin'), 'trail', 1, 2);
  expect(placesOf(await ada.board('map/trail'))).toEqual(['1 ada']);
});

test.each(['', 'map', 'map/none', 'map/trail/9', 'map/classic/1', 'daily/2027-01-12', 'daily/2026-02-31', 'week/x'])(
  'there is no board "%s"',
  async (key) => expect(await findBoard((await onTrail()).as('ada'), key)).toBeUndefined(),
);

test('records last as long as their map, and no longer', async () => {
  const { attempt, pass, stored, as, counters, database, claim } = await onTrail();
  await attempt('ada', 'ee');
  await pass(100 * DAY);
  expect(stored('record')).toBe(1);
  await removeMap(as('admin'), 'trail', counters.now);
  await pass(7 * DAY);
  expect([stored('record'), database.prepare('SELECT count(*) FROM rankings').pluck().get()]).toEqual([0, 0]);
  counters.now += 100 * DAY;
  expect((await claim()).filter(({ key }) => key.startsWith('record'))).toEqual([]);
});

test('a run too long for its replay can be won, but not ranked', async () => {
  const { attempt, database } = await onTrail();
  const ada = await attempt('ada', '');
  database
    .prepare("UPDATE documents SET body = json_set(body, '$.replay', ?) WHERE key LIKE 'run/%/trail'")
    .run('w'.repeat(MAX_REPLAY_LENGTH - 1));
  await ada.walk('ee');
  expect([(await ada.look()).game.outcome, await ada.record()]).toEqual(['won', undefined]);
});

test('a record is found by its member, and leaves the board when they are erased', async () => {
  const { attempt } = await onTrail();
  const ada = await attempt('ada', 'ee');
  await attempt('bo', 'weee');
  await eraseMember(ada.session());
  expect([placesOf(await ada.board('map/trail')), await ada.route('map/trail')]).toEqual([['1 bo'], 'gone']);
});
