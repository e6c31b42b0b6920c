import { expect, test } from 'vitest';
import { createHero } from '../../../src/sessions/heroes.ts';
import { reviewDepartures } from '../../../src/sessions/privacy/departures.ts';
import { testServices } from '../services.ts';

const DAY = 86_400_000;

/** Each step is some days and then what the front end says of the server `left`. Gives the servers that remain. */
async function serversAfter(steps: [days: number, isMember: boolean | undefined][]) {
  const { as, services, counters } = testServices();
  for (const guild of ['left', 'stayed']) await createHero(as('ada', guild), { name: 'Ada', class: 'warrior' });
  for (const [days, isMember] of steps) {
    counters.now += days * DAY;
    await reviewDepartures(services, (guild) => (guild === 'left' ? isMember : true));
  }
  return [(await services.store.servers()).join(' '), await services.store.count('departure/')];
}

test.each([
  ['is kept for 30 days after it removes the bot', [false, false], 29.9, ['left stayed', 1]],
  ['is erased after that, with its mark', [false, false], 30, ['stayed', 0]],
  ['is kept while nobody can say', [false, undefined], 400, ['left stayed', 1]],
  ['is kept when it invites the bot again', [false, true], 400, ['left stayed', 0]],
  ['has its 30 days afresh the next time', [false, true, false], 20, ['left stayed', 1]],
  ['has them from when it was found gone, however long the outage before', [undefined, false], 400, ['left stayed', 1]],
])('a server %s', async (_, answers, days, expected) => {
  expect(await serversAfter(answers.map((answer) => [days, answer]))).toEqual(expected);
});
