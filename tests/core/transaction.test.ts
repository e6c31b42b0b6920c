import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { keyOf, SAVE_FORMAT, splitKey } from '../../src/core/documents.ts';
import { Transaction, transact } from '../../src/core/transaction.ts';
import { MINT } from '../../src/platform/store/store.ts';
import { commitOf } from '../platform/store/commits.ts';
import { GUILD, testServices } from './services.ts';

const COUNT = { name: 'count', schema: z.int(), tags: () => [] };

async function increase(tx, id = 'a') {
  const count = ((await tx.read(COUNT, id)) ?? 0) + 1;
  tx.write(COUNT, id, count);
  return count;
}

function start() {
  const { services, as } = testServices();
  return {
    as,
    store: services.store,
    run: (decide) => transact(as('ada'), decide),
    count: (guildId = GUILD) => new Transaction({ services, guildId }).read(COUNT, 'a'),
  };
}

test('a slow change gets through while quick ones to its document keep coming', async () => {
  const { run, count } = start();
  let [isDone, quick] = [false, 0];
  async function keepChanging() {
    for (; !isDone; quick++) await run(increase);
  }
  async function slowly(tx) {
    await increase(tx);
    for (let turns = 0; turns < 5; turns++) await nextTurn();
  }
  const rivals = Promise.all([keepChanging(), keepChanging()]);
  await run(slowly).finally(() => {
    isDone = true;
  });
  await rivals;
  expect(await count()).toBe(quick + 1);
});

test('a change that has the right of way holds up nobody for good, not even a change that it waits for', async () => {
  const { run, count } = start();
  let attempts = 0;
  await run(async (tx) => {
    await increase(tx);
    if (++attempts <= 4) await run(increase);
  });
  expect(await count()).toBe(5);
});

test('a change keeps its right of way after a rival has run out of patience with it', async () => {
  const { run, count } = start();
  let attempts = 0;
  let newcomer = null;
  await run(async (tx) => {
    await increase(tx);
    if (++attempts <= 4) return run(increase);
    newcomer ??= run(increase);
    for (let turns = 0; turns < 5; turns++) await nextTurn();
  });
  expect([attempts, await newcomer, await count()]).toEqual([5, 6, 6]);
});

test('a crowd that changes one document at once loses no change', async () => {
  const { run, count } = start();
  const outcomes = await Promise.all(Array.from({ length: 200 }, () => run(increase)));
  expect(new Set(outcomes).size).toBe(200);
  expect(await count()).toBe(200);
});

test('one interaction changes things once, delivered together or later, and each delivery learns the outcome', async () => {
  const { as, run, count } = start();
  const session = as('ada');
  expect(await Promise.all([transact(session, increase), transact(session, increase)])).toEqual([1, 1]);
  await run(increase);
  expect(await transact(session, increase)).toBe(1);
  expect(await count()).toBe(2);
});

test('a delivery is not refused for what its own twin did', async () => {
  const { as } = start();
  const session = as('ada');
  const once = async (tx) => ((await tx.read(COUNT, 'a')) ? 'stale' : increase(tx));
  const outcome = await transact(session, async (tx) => {
    await transact(session, once);
    return once(tx);
  });
  expect(outcome).toBe(1);
});

test('the same gold is not spent twice', async () => {
  const { run, store } = start();
  await run(async (tx) => tx.transfer({ from: MINT, to: 'ada', amount: 25, reason: 'purse' }));
  const buy = async (tx) => {
    if ((await tx.balance('ada')) < 10) return 'poor';
    tx.transfer({ from: 'ada', to: 'shop', amount: 10, reason: 'potion' });
    return 'bought';
  };
  expect((await Promise.all([run(buy), run(buy), run(buy)])).sort()).toEqual(['bought', 'bought', 'poor']);
  expect([await store.balance('ada'), await store.balance('shop')]).toEqual([5, 20]);
});

test.each([
  ['refusal', () => 'they differ'],
  ['failure', () => Promise.reject(new Error('they differ'))],
])('a %s that came of reading across a commit is decided again', async (_, react) => {
  const { run } = start();
  let isInterrupted = false;
  const outcome = await run(async (tx) => {
    const a = await tx.read(COUNT, 'a');
    if (!isInterrupted) await run(async (other) => [await increase(other, 'a'), await increase(other, 'b')]);
    isInterrupted = true;
    return a === (await tx.read(COUNT, 'b')) ? 'they agree' : react();
  });
  expect(outcome).toBe('they agree');
});

test('a decision that throws changes nothing, and its interaction can be tried again', async () => {
  const { as, count } = start();
  const session = as('ada');
  const failing = (tx) => increase(tx).then(() => Promise.reject(new Error('a bug')));
  await expect(transact(session, failing)).rejects.toThrow('a bug');
  expect(await count()).toBeUndefined();
  expect(await transact(session, increase)).toBe(1);
});

test('a change that can never be committed fails in the end', async () => {
  const overdraw = async (tx) => tx.transfer({ from: 'ada', to: 'bo', amount: 1, reason: 'a bug' });
  await expect(start().run(overdraw)).rejects.toThrow('conflicts in a row');
});

test('a transaction sees its own writes, deletions and payments', async () => {
  const seen = await start().run(async (tx) => {
    const counts = [await increase(tx), await increase(tx)];
    tx.delete(COUNT, 'a');
    tx.transfer({ from: MINT, to: 'ada', amount: 9, reason: 'purse' });
    tx.transfer({ from: 'ada', to: 'bo', amount: 2, reason: 'gift' });
    return [...counts, await tx.read(COUNT, 'a'), await tx.balance('ada')];
  });
  expect(seen).toEqual([1, 2, undefined, 7]);
});

test.each([
  [['schedule', 'cancel'], 0],
  [['cancel', 'schedule'], 1],
])('of %j in one transaction, the later holds', async (steps, tasks) => {
  const { run, store } = start();
  await run(async (tx) => steps.map((step) => tx[step]('deadlines', COUNT, 'a', 0)));
  expect(await store.claim('deadlines', 0, 1, 9)).toHaveLength(tasks);
});

test('servers share no documents', async () => {
  const { run, count } = start();
  await run(increase);
  expect([await count(), await count('another')]).toEqual([1, undefined]);
});

test.each([
  [SAVE_FORMAT + 1, 1, /newer Wanderhold/],
  [SAVE_FORMAT, 'damaged', /cannot be read: invalid_type/],
])('a save in format %i that holds %j is refused, and kept', async (format, body, error) => {
  const { run, store } = start();
  const key = keyOf(COUNT, GUILD, 'a');
  await store.commit(commitOf({ writes: [{ key, format, body, tags: [] }] }));
  await expect(run(increase)).rejects.toThrow(error);
  expect(await store.read(key)).toMatchObject({ format, body });
});

test('a key gives back an id that holds slashes', () => {
  expect(splitKey(keyOf(COUNT, GUILD, 'ada/classic'))).toEqual({ kind: 'count', guildId: GUILD, id: 'ada/classic' });
});
