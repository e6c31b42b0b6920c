import { expect, test, vi } from 'vitest';
import { upgradeSaves } from '../../../src/core/upgrade.ts';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { listenToServers, reviewDepartures, servedBy } from '../../../src/features/privacy/departures.ts';
import { testServices } from '../../core/services.ts';
import { commitOf, task, write } from '../../platform/store/commits.ts';

const DAY = 86_400_000;

async function twoServers() {
  const { as, services, counters, database } = testServices();
  for (const guild of ['left', 'stayed']) await createHero(as('ada', guild), { name: 'Ada', class: 'warrior' });
  const log = { info: vi.fn() };
  const seeing = (isMember, applicationId = 'ours') => ({
    applicationId,
    hasServer: (guild) => (guild === 'left' ? isMember : true),
  });
  /** After some days, the front end says this of the server `left`. With 'press', a press comes from it without the bot. */
  async function step(days, answer, applicationId?) {
    counters.now += days * DAY;
    if (answer === 'press') await listenToServers(services, seeing(false, applicationId))('left');
    else await reviewDepartures(services, seeing(answer, applicationId), log);
  }
  const remaining = async () => (await services.store.servers()).join(' ');
  return { services, store: services.store, database, counters, log, seeing, step, remaining };
}

test.each([
  ['is kept for 30 days after it removes the bot', [true, false, false], 29.9, 'left stayed'],
  ['is erased after that', [true, false, false], 30, 'stayed'],
  ['is kept while nobody can say', [true, false, undefined], 400, 'left stayed'],
  ['is kept when it invites the bot again', [true, false, true], 400, 'left stayed'],
  ['has its 30 days afresh the next time', [true, false, true, false, false], 20, 'left stayed'],
  ['has them from when it was found gone, however long the outage', [true, undefined, false], 400, 'left stayed'],
  ['is kept if the bot was never seen in it', [false, false, false], 400, 'left stayed'],
  ['is kept if it has only the commands', ['press', false, false], 400, 'left stayed'],
  ['is kept if it is heard from after it removed the bot', [true, false, 'press', false, false], 400, 'left stayed'],
  ['is kept if it is heard from before the removal is noticed', [true, 'press', false, false], 400, 'left stayed'],
  ['is erased if it had only the commands, then the bot, then neither', ['press', true, false, false], 30, 'stayed'],
])('a server %s', async (_, answers, days, expected) => {
  const { step, remaining } = await twoServers();
  for (const answer of answers) await step(days, answer);
  expect(await remaining()).toBe(expected);
});

test('a removal and an erasure are logged once each, and no record of the server is left', async () => {
  const { step, log, store } = await twoServers();
  for (const answer of [true, false, false, false]) await step(30, answer);
  expect(log.info.mock.calls).toEqual([
    [{ guild: 'left', keptDays: 30 }, 'A server has removed the bot'],
    [{ guild: 'left' }, expect.stringMatching(/^Erased a server/)],
  ]);
  expect(await store.keys('presence/')).toEqual(['presence//stayed']);
});

test('a server that one application has left is the other’s, until that has left too', async () => {
  const { step, remaining, store } = await twoServers();
  await step(0, true, 'theirs');
  for (const answer of [true, false, false]) await step(40, answer);
  await store.commit(commitOf({ guildId: 'left', tasks: [task('match/left/1', 0)] }));
  store.claimOnly(servedBy('ours'));
  expect([await remaining(), await store.claim('deadlines', 0, 1, 9)]).toEqual(['left stayed', []]);
  await step(0, false, 'theirs');
  await step(29, false);
  expect([await remaining(), (await store.claim('deadlines', 0, 1, 9)).length]).toEqual(['left stayed', 1]);
  await step(1, false);
  expect(await remaining()).toBe('stayed');
});

test('a departure that version 0.1.0 noted erases nothing, and is dropped', async () => {
  const { step, remaining, store, services } = await twoServers();
  await store.commit(commitOf({ guildId: '', writes: [write('departure//left', { since: 0 }, ['departed'])] }));
  await upgradeSaves(services);
  for (const _ of [1, 2]) await step(400, false);
  expect([await remaining(), await store.count('departure/')]).toEqual(['left stayed', 0]);
});

test('only the first of many presses reads the database, and one that could not be noted is tried again', async () => {
  const { services, store, database, seeing } = await twoServers();
  const hear = listenToServers(services, seeing(false));
  database.pragma('query_only = ON');
  await expect(hear('left')).rejects.toThrow();
  database.pragma('query_only = OFF');
  const read = vi.spyOn(store, 'read');
  await Promise.all(Array.from({ length: 50 }, () => hear('left')));
  expect([read.mock.calls.length, await store.keys('presence/')]).toEqual([1, ['presence//left']]);
});
