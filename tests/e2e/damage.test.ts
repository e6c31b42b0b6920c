// Whatever is damaged, members can play on, and the damaged data is kept.
import { expect, test } from 'vitest';
import { Transaction } from '../../src/core/transaction.ts';
import { goldOf } from '../../src/features/adventure/players.ts';
import { enter, load, press, publishMap } from './map-actions.ts';
import { DAY, shareGame } from './settings/server.ts';

const openServer = shareGame();
const TRAIL = 'start crystal castle';
const BROKEN = `'{"Zyx'`;

function open() {
  const server = openServer();
  const { database, guild, ada, sessionOf } = server;
  const bodies = (keys) => database.prepare('SELECT body FROM documents WHERE key LIKE ?').pluck().all(keys);
  return {
    ...server,
    bodies,
    gold: () => goldOf(new Transaction(sessionOf(ada)), ada.id),
    spoil: (keys, body = BROKEN) =>
      expect(database.prepare(`UPDATE documents SET body = ${body} WHERE key LIKE ?`).run(keys).changes).toBe(1),
    kept: (kind, home = guild.id) => bodies(`set-aside/${home}/${kind}/%`).map((copy) => JSON.parse(copy).body),
    win: async (name = 'trail') => press(ada, await enter(ada, name), 'East', 'East'),
    isRanked: async (name) => (await ada.command('leaderboard', { board: `map/${name}` })).text.includes(ada.id),
  };
}

test('every command offers a new hero for a damaged one, who keeps gold and records and gets no second purse', async () => {
  const { admin, ada, guild, spoil, kept, win, gold, log, isRanked } = open();
  await publishMap(admin, TRAIL, 'trail');
  await win();
  const before = await gold();
  spoil(`player/${guild.id}/${ada.id}`);
  const offers = [];
  for (const command of ['play', 'status', 'spar']) offers.push(await ada.command(command));
  for (const { text } of offers) expect(text).toContain("can't read your hero's save");
  expect(log.error.mock.calls.splice(0)).toHaveLength(3);
  expect((await ada.click(offers[0], 'Queen')).text).toContain('Position');
  expect([await gold(), await isRanked('trail'), kept('player')]).toEqual([before, true, ['{"Zyx']]);
});

test('/create replaces a damaged hero, and takes over what can be read of the career', async () => {
  const { ada, guild, spoil, bodies } = open();
  await enter(ada, 'classic');
  const key = `player/${guild.id}/${ada.id}`;
  spoil(key, `json_set(body, '$.hero', 7, '$.career.paid', json('{"classic/crystal":[0]}'))`);
  expect((await ada.command('create', { name: 'Anew', class: 'queen' })).text).toContain('Position');
  expect(JSON.parse(bodies(key)[0]).career.paid).toEqual({ 'classic/crystal': [0] });
  expect(bodies(`run/${guild.id}/%`)).toEqual([expect.stringContaining('Anew')]);
});

test("a newer release's hero is not replaced", async () => {
  const { ada, guild, database, log, kept } = open();
  await enter(ada, 'classic');
  database.prepare('UPDATE documents SET format = 99 WHERE key = ?').run(`player/${guild.id}/${ada.id}`);
  expect((await ada.command('create', { name: 'Anew', class: 'queen' })).text).toContain('a newer version of me');
  expect([log.error.mock.calls.splice(0).length, kept('player')]).toEqual([1, []]);
});

test("a damaged library keeps its sound maps, and the others' files and records", async () => {
  const { admin, ada, guild, spoil, kept, win, pass, bodies } = open();
  await publishMap(admin, `${TRAIL} o`, 'lost');
  await publishMap(admin, TRAIL, 'trail');
  await win('lost');
  spoil(`library/${guild.id}/`, "json_set(body, '$.maps[0].current', 'Zyx')");
  expect((await admin.command('map list')).text).toMatch(/\*\*trail\*\*.*could not be read/s);
  expect((await enter(ada, 'trail')).text).toContain('Position');
  await publishMap(admin, `${TRAIL} o o`, 'third');
  await pass(8 * DAY);
  expect(kept('library')).toMatchObject([{ maps: [{ current: 'Zyx' }, { name: 'trail' }] }]);
  expect([bodies(`blueprint/${guild.id}/%`).length >= 3, bodies(`record/${guild.id}/%`).length]).toEqual([true, 1]);
});

test('a damaged record or draft stops no win and no upload', async () => {
  const { admin, guild, spoil, kept, win, isRanked } = open();
  await load(admin, TRAIL, 'trail');
  spoil(`draft/${guild.id}/%`);
  await publishMap(admin, TRAIL, 'trail');
  await win();
  spoil(`record/${guild.id}/%`);
  await win();
  expect([await isRanked('trail'), kept('record'), kept('draft')]).toEqual([true, ['{"Zyx'], ['{"Zyx']]);
});

test('damaged settings keep their sound choices, and are set aside by the next change', async () => {
  const { admin, guild, press: set, spoil, kept } = open();
  await admin.click(await set('My settings'), 'Use text boards');
  await set('Make adventures public');
  spoil(`server/${guild.id}/settings`, "json_set(body, '$.channels', 'Zyx')");
  spoil(`preferences//${admin.id}`, "json_set(body, '$.language', 7)");
  await set('Make adventures private');
  await admin.click(await set('My settings'), 'Use picture boards');
  expect([kept('server'), kept(`preferences/${admin.id}`, '')]).toMatchObject([
    [{ channels: 'Zyx' }],
    [{ language: 7 }],
  ]);
});
