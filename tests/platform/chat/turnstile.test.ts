import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Studio } from '../../../src/core/screens/studio.ts';
import { Turnstile } from '../../../src/platform/chat/turnstile.ts';
import { content } from '../../core/services.ts';

/** A bot that paints a picture for each request, and whose answers never arrive. */
function start() {
  const clock = { now: 0 };
  const turnstile = new Turnstile(() => clock.now);
  const studio = new Studio(content, {}, {}, () => turnstile.isBehind);
  const viewer = studio.viewer('en-US', { embeds: true, files: true });
  const handled = [];
  const bot = turnstile.guard({
    async handle(request) {
      handled.push({ request, hasPicture: (await viewer.paint(async () => Buffer.alloc(1))) !== undefined });
      await new Promise(() => undefined);
    },
  });
  const send = (count) => {
    for (let request = 0; request < count; request++) bot.handle(request);
  };
  return { clock, handled, send };
}

test('a flood is let in a few at a time and in order, and gets text until its end is near', async () => {
  const { handled, send } = start();
  send(300);
  await nextTurn();
  expect(handled.length).toSatisfy((count) => count > 1 && count < 50);
  await vi.waitUntil(() => handled.length === 300, { interval: 1 });
  expect(handled.map(({ request }) => request).toSorted((a, b) => a - b)).toEqual([...Array(300).keys()]);
  expect([handled[0], handled[150], handled[299]]).toEqual([
    { request: 0, hasPicture: false },
    { request: 150, hasPicture: false },
    { request: 299, hasPicture: true },
  ]);
});

test('a request that has waited long gets text, and pictures come back afterwards', async () => {
  const { clock, handled, send } = start();
  for (const [waited, thenIdle] of [
    [10, 0],
    [1000, 1000],
    [10, 0],
  ]) {
    send(1);
    clock.now += waited;
    await nextTurn();
    clock.now += thenIdle;
  }
  expect(handled.map(({ hasPicture }) => hasPicture)).toEqual([true, false, true]);
});
