import { expect, onTestFinished, test, vi } from 'vitest';
import { poll } from '../../../src/platform/runtime/poller.ts';

test('a failure that repeats is logged once, and again after a pass that worked', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const log = { error: vi.fn() };
  let passes = 0;
  const poller = poll('test', 100, log, async () => {
    if (++passes !== 4) throw new Error('The disk is full');
  });
  await vi.advanceTimersByTimeAsync(1000);
  await poller.stop();
  expect(log.error).toHaveBeenCalledTimes(2);
});

test('a poller goes on after a failure, never overlaps itself, and stops after the pass under way', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const log = { error: vi.fn() };
  let finish = null;
  const pass = vi
    .fn(
      () =>
        new Promise((resolve) => {
          finish = resolve;
        }),
    )
    .mockRejectedValueOnce(new Error('The disk is full'));
  const poller = poll('test', 100, log, pass);
  await vi.advanceTimersByTimeAsync(1000);
  expect(log.error).toHaveBeenCalledOnce();
  expect(pass).toHaveBeenCalledTimes(2);

  const stopped = vi.fn();
  poller.stop().then(stopped);
  await vi.advanceTimersByTimeAsync(1000);
  expect(stopped).not.toHaveBeenCalled();
  finish();
  await vi.advanceTimersByTimeAsync(1000);
  expect(stopped).toHaveBeenCalledOnce();
  expect(pass).toHaveBeenCalledTimes(2);
});
