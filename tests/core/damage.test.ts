// One damaged document stops nobody else, and nobody for good.
import { expect, test } from 'vitest';
import { explainFailure } from '../../src/core/bot.ts';
import { meetDeadline } from '../../src/core/jobs/jobs.ts';
import { notice } from '../../src/core/screens/style.ts';
import { createHero } from '../../src/features/adventure/heroes.ts';
import { openDoor } from '../../src/features/door/door.ts';
import { accept, challenge } from '../../src/features/duels/challenges.ts';
import { liveDuelOf } from '../../src/features/duels/matches.ts';
import { eraseMember } from '../../src/features/privacy/member-data.ts';
import { openRaid } from '../../src/features/raids/party.ts';
import { loadDueAnnouncement, startAnnouncing } from '../../src/features/settings/announcements.ts';
import { openTournament } from '../../src/features/tournaments/entries.ts';
import { recordingViewer } from '../features/adventure/screens/showing.ts';
import { DAY, placesOf, rankedGame } from '../features/records/players.ts';

const VENUE = { channelId: 'channel', messageId: 'message', locale: 'en-US', allowed: { embeds: true, files: true } };

function start() {
  const game = rankedGame();
  const spoil = game.database.prepare("UPDATE documents SET body = '{' WHERE key LIKE ?");
  return { ...game, damage: (keys) => expect(spoil.run(keys).changes).toBe(1) };
}

test('a daily run is named as the trouble, kept, and begun again', async () => {
  const { member, damage, services } = start();
  const ada = member('ada');
  await ada.daily('e');
  damage('daily-run/%');
  const { viewer } = recordingViewer();
  const told = await ada.look().catch((failure) => explainFailure(ada.session().services, viewer, 'ada', failure));
  expect(told).toEqual(notice(viewer, 'trouble-unreadable-run'));
  await ada.daily();
  expect([placesOf(await ada.board('daily')), await services.store.count('set-aside/')]).toEqual([['1 ada'], 1]);
});

test('a daily run still gives way when its weeks are over', async () => {
  const { member, damage, services, counters } = start();
  const ada = member('ada');
  await ada.daily('e');
  damage('daily-run/%');
  counters.now += 20 * DAY;
  for (const task of await services.store.claim('deadlines', counters.now, counters.now + 1, 10))
    await meetDeadline(services, task, 0);
  expect((await ada.look()).map.origin).toBe('shipped');
});

test.each([
  ['diary//ada', ['2 bo']],
  ['player/%/ada', ['1 ada', '2 bo']],
])("%s leaves the other members' rows on a board", async (keys, places) => {
  const { member, damage } = start();
  await member('ada').daily();
  await member('bo').daily('weeee');
  damage(keys);
  expect(placesOf(await member('bo').board('daily'))).toEqual(places);
});

test('a front door stops no win, and can be posted again', async () => {
  const { member, damage, as, services } = start();
  await openDoor(as('admin'), VENUE);
  damage('door/%');
  await member('ada').daily();
  await openDoor(as('admin'), VENUE);
  expect((await services.store.read('door/guild/front')).body.wins).toEqual([]);
});

test.each([
  ['raid/%', (session) => openRaid(session, VENUE)],
  ['tournament/%', (session) => openTournament(session, 10, VENUE)],
])('%s makes way for a new one', async (keys, open) => {
  const { damage, as } = start();
  await open(as('ada'));
  damage(keys);
  expect((await open(as('ada'))).isNew).toBe(true);
});

test.each([false, true])('a duel lets its duellists go (one of them erased: %s)', async (isErased) => {
  const { damage, as } = start();
  const duel = (from, id) => challenge(as(from), { opponent: { id }, stake: 5, mode: 'rated' }, VENUE);
  for (const name of ['ada', 'bo']) await createHero(as(name), { name, class: 'queen' });
  await accept(as('bo'), (await duel('ada', 'bo')).id);
  damage('match/%');
  if (isErased) await eraseMember(as('ada'));
  expect([await liveDuelOf(as('bo')), await duel('bo', 'cy')]).toEqual([undefined, { id: expect.any(String) }]);
});

test('daily results are set aside when the next one is entered', async () => {
  const { member, damage, services, counters } = start();
  await member('ada').daily();
  damage('diary//ada');
  counters.now += DAY;
  await member('ada').daily();
  expect([placesOf(await member('ada').board('daily')), await services.store.count('set-aside//diary/')]).toEqual([
    ['1 ada'],
    1,
  ]);
});

test('a damaged copy of a shipped map, day or announcement is made again', async () => {
  const { member, database, services, as } = rankedGame();
  await member('ada').daily('e');
  await startAnnouncing(as('admin'), 'channel', 'en-US');
  database.exec(
    "UPDATE documents SET body = '{' WHERE key LIKE 'blueprint/%' OR key LIKE 'day/%' OR key LIKE 'announcement/%'",
  );
  services.adventures.clear();
  await member('bo').daily();
  await startAnnouncing(as('admin'), 'channel', 'en-US');
  expect((await member('bo').report()).result.outcome).toBe('won');
  expect(await loadDueAnnouncement(as('admin'))).toBeDefined();
  expect(await services.store.count('set-aside/')).toBe(3);
});
