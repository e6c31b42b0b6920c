// What publishing, rolling back and removing do to a map's records, and what the manager is told first.
import { expect, test } from 'vitest';
import { enter, load, press, publishMap } from './map-actions.ts';
import { DAY, shareGame } from './settings/server.ts';

const openServer = shareGame();

/** Two steps east win each of them. */
const trail = (number = 1) => `start crystal castle${' o'.repeat(number)}`;

function open() {
  const server = openServer();
  const { admin, ada, guild, database } = server;
  const board = (name) => ada.command('leaderboard', { board: `map/${name}` });
  return {
    ...server,
    board,
    isRanked: async (name) => (await board(name)).text.includes(ada.id),
    win: async (name = 'trail') => press(ada, await enter(ada, name), 'East', 'East'),
    records: () =>
      database.prepare('SELECT count(*) FROM documents WHERE key LIKE ?').pluck().get(`record/${guild.id}/%`),
    async publishVersions(from, to) {
      for (let number = from; number <= to; number++) await publishMap(admin, trail(number), 'trail');
    },
  };
}

test('the live version and its records outlast an eleventh, though it is the oldest', async () => {
  const { admin, publishVersions, win, pass, isRanked } = open();
  await publishVersions(1, 10);
  await admin.command('map rollback', { name: 'trail', version: 1 });
  await win();
  const preview = await load(admin, trail(11), 'trail');
  expect(preview.text).toMatch(/records start afresh. Version 1 keeps its record.*version 2 will be deleted/s);
  await admin.click(preview, 'Publish');
  await pass(8 * DAY);
  expect([await isRanked('trail/1'), await isRanked('trail')]).toEqual([true, false]);
});

test('Publish deletes no records that its preview did not speak of', async () => {
  const { admin, ada, publishVersions, pass, records } = open();
  await publishVersions(1, 1);
  const run = await press(ada, await enter(ada, 'trail'), 'East');
  await publishVersions(2, 10);
  const preview = await load(admin, trail(11), 'trail');
  await ada.click(run, 'East');
  const again = await admin.click(preview, 'Publish');
  expect(again.text).toContain('version 1 and **its record** will be deleted');
  expect((await admin.click(again, 'Publish')).text).toContain('as version 11');
  await pass();
  expect(records()).toBe(0);
});

test('the same contents keep their board under one name, and have another under another', async () => {
  const { admin, win, isRanked } = open();
  for (const name of ['trail', 'twin']) await publishMap(admin, trail(), name);
  await win();
  const preview = await load(admin, trail(), 'trail');
  expect(preview.text).toContain("shares that version's records");
  await admin.click(preview, 'Publish');
  expect([await isRanked('trail'), await isRanked('twin')]).toEqual([true, false]);
});

test('a rollback asks first if it takes records out of sight', async () => {
  const { admin, publishVersions, win, isRanked } = open();
  await publishVersions(1, 2);
  await win();
  const question = await admin.command('map rollback', { name: 'trail' });
  expect(question.text).toContain('Its records will start afresh. Version 2 keeps its record');
  expect([question.ephemeral, await isRanked('trail')]).toEqual([true, true]);
  expect((await admin.click(question, 'Roll back')).text).toContain('back at version 1');
  expect([await isRanked('trail'), await isRanked('trail/2')]).toEqual([false, true]);
});

test("a removed map's records are spoken of first, and do not come back", async () => {
  const { admin, publishVersions, win, isRanked, pass, records } = open();
  await publishVersions(1, 1);
  await win();
  const question = await admin.command('map remove', { name: 'trail' });
  expect(question.text).toContain('for good? **Its record** will be deleted too. Players');
  await admin.click(question, 'Remove');
  await publishVersions(1, 1);
  expect(await isRanked('trail')).toBe(false);
  await pass();
  expect(records()).toBe(0);
});

test.each([
  ['sprint', '---\nname: Road\n---\n'],
  ['дорога', ''],
])('an export of %s replaces it, whatever the map and the file are called', async (name, head) => {
  const { admin } = open();
  await publishMap(admin, `---\nname: Road\n---\n${trail(2)}`);
  await publishMap(admin, head + trail(), name);
  const [file] = (await admin.command('map export', { name })).files;
  const edited = String(file.bytes).replace('castle o', 'o castle').replaceAll('\n', '\r\n');
  expect((await publishMap(admin, edited)).text).toContain(`**${name}** is published, as version 2`);
  expect((await publishMap(admin, edited, 'copy')).text).toContain('**copy** is published, as version 1');
});

test.each([
  ['Begin the current version', ['East', 'East'], 'trail'],
  ['Finish the old version', ['East'], 'trail/1'],
])('Record attempt asks about a run on a replaced version: %s', async (choice, steps, ranked) => {
  const { ada, publishVersions, board, isRanked } = open();
  await publishVersions(1, 1);
  await press(ada, await enter(ada, 'trail'), 'East');
  await publishVersions(2, 2);
  const question = await ada.click(await board('trail'), 'Record attempt');
  expect(question.text).toContain('has been replaced');
  const won = await press(ada, question, choice, ...steps);
  expect(won.text.includes('on version 1')).toBe(ranked === 'trail/1');
  expect([(await ada.click(won, 'Leaderboard')).text.includes(ada.id), await isRanked(ranked)]).toEqual([true, true]);
});
