import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pauseBeforeIdentify, waitForTurn } from '../../../src/platform/discord/identifies.ts';
import { eventually, prepareStage, startStage } from './stage.ts';

const DAY_MS = 86_400_000;
const waitsIn = (logs) => logs.filter(({ message }) => /identifies are left/.test(message));

test.each([1, 2, 16, 100])('a crash loop of %i shards waits for nothing at first, and never runs out', (shards) => {
  const limit = { total: 1000, remaining: 1000, reset_after: DAY_MS };
  let spentWithoutWaiting = 0;
  for (;;) {
    const pauseMs = pauseBeforeIdentify(limit, shards);
    limit.reset_after -= pauseMs + 100;
    if (limit.reset_after <= 0) break;
    limit.remaining -= shards;
    if (pauseMs === 0) spentWithoutWaiting += shards;
    expect(limit.remaining).toBeGreaterThanOrEqual(10);
  }
  expect(spentWithoutWaiting).toBeGreaterThanOrEqual(750);
  expect(limit.remaining).toBeLessThan(10 + 2 * shards + 1);
});

test('two shards of one bucket identify over five seconds apart, whenever their processes start', () => {
  const moment = fc.integer({ min: 0, max: 60_000 }).map((ms) => 1_800_000_000_000 + ms);
  const small = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(small, small, small, fc.nat(7), moment, moment, (concurrency, apart, beyond, first, at1, at2) => {
      const second = first + apart * concurrency;
      const turn = (shard, now) => now + waitForTurn(shard, second + beyond, concurrency, now);
      expect(Math.abs(turn(first, at1) - turn(second, at2))).toBeGreaterThan(5000);
    }),
  );
});

test('a process that shares a bucket identifies only in its turn', async () => {
  const stage = await prepareStage();
  stage.discord.world.identifyLimit.max_concurrency = 1;
  // The shard whose turn comes next, so that the wait is short and yet there is one.
  const shard = (Math.floor((Date.now() + 500) / 6000) + 1) % 4;
  const turn = Date.now() + waitForTurn(shard, 4, 1, Date.now());
  await stage.connect({ shards: { ids: [shard], count: 4 } });
  expect(Date.now()).toBeGreaterThanOrEqual(turn - 5);
});

test('with few left a start pauses, and then connects', async () => {
  const stage = await prepareStage();
  Object.assign(stage.discord.world.identifyLimit, { remaining: 110, reset_after: 20_000 });
  const { logs, ada } = await stage.connect();
  expect(waitsIn(logs)).toMatchObject([{ level: 'warn', remaining: 110, seconds: 1 }]);
  expect((await ada.command('play')).content).toBe('Your move');
});

test('a resume never waits, but a new session asks Discord again and does', async () => {
  const { discord, logs, ada } = await startStage();
  discord.world.identifyLimit.remaining = 20;
  discord.dropSockets();
  await ada.command('play');
  expect(waitsIn(logs)).toEqual([]);

  discord.world.gateway.endSessions(() => true);
  discord.dropSockets();
  await eventually(() => expect(waitsIn(logs)).toMatchObject([{ remaining: 20, seconds: 8640 }]));
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(discord.world.gateway.sessions).toEqual([]);
});
