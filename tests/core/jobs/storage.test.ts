import { expect, test, vi } from 'vitest';
import { memberKey } from '../../../src/core/documents.ts';
import { meetDeadlines, prune, startJobs } from '../../../src/core/jobs/jobs.ts';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { accept, challenge } from '../../../src/features/duels/challenges.ts';
import { loadMatch, yieldDuel } from '../../../src/features/duels/matches.ts';
import { Lanes } from '../../../src/platform/chat/lanes.ts';
import { GUILD, testServices } from '../services.ts';

const DAY = 86_400_000;
const VENUE = { channelId: 'channel', messageId: 'message', locale: 'en', allowed: { embeds: true, files: false } };

async function liveDuel() {
  const game = testServices();
  const { as, services } = game;
  for (const name of ['ada', 'bo']) await createHero(as(name), { name, class: 'warrior' });
  const { id } = await challenge(as('ada'), { opponent: { id: 'bo' }, stake: 5, mode: 'rated' }, VENUE);
  await accept(as('bo'), id);
  const log = { error: vi.fn(), warn: vi.fn() };
  return {
    ...game,
    id,
    log,
    context: { services, log, frontend: { applicationId: 'bot', onlineSince: () => 0, hasServer: () => true } },
  };
}

test('in time the jobs leave nothing of a duel but its gold and ratings', async () => {
  const { as, id, services, database, counters, context, log } = await liveDuel();
  await yieldDuel(as('bo'), id);
  const count = (rows) => database.prepare(`SELECT count(*) FROM ${rows}`).pluck().get();
  const left = () => ['receipts', 'ledger', 'tasks', "documents WHERE key LIKE 'match/%'"].map(count);
  const gold = () => Promise.all(['ada', 'bo'].map((name) => services.store.balance(memberKey(GUILD, name))));
  const [rows, before] = [left(), await gold()];
  await prune(services);
  expect([left(), rows.includes(0)]).toEqual([rows, false]);

  counters.now += 91 * DAY;
  await prune(services, AbortSignal.abort());
  expect(left()).toEqual(rows);
  await meetDeadlines(context);
  const jobs = startJobs({ ...context, lanes: new Lanes() });
  await vi.waitFor(() => expect(left()).toEqual([0, 2, 0, 0]), { timeout: 30_000 });
  await jobs.stop();
  expect([await gold(), log.error.mock.calls]).toEqual([before, []]);
});

test('a turn that ran out while the database refused writes is given again', async () => {
  const { as, id, services, database, counters, context } = await liveDuel();
  database.pragma('query_only = ON');
  counters.now += services.duelTurnMs;
  await expect(meetDeadlines(context)).rejects.toMatchObject({ name: 'StoreUnavailable' });
  database.pragma('query_only = OFF');
  await meetDeadlines(context);
  expect((await loadMatch(as('ada'), id)).match.stage).toMatchObject({
    duel: { round: 1 },
    turnEnds: counters.now + services.duelTurnMs,
  });
});
