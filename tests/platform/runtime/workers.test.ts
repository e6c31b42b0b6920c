import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerPool } from '../../../src/platform/runtime/workers.ts';

const SCRIPT = `
  import { parentPort, workerData as job } from 'node:worker_threads';
  parentPort.postMessage('begun');
  if (job.begun) Atomics.store(job.begun, 0, 1);
  if (job.throws) throw new Error('a bug');
  for (const hoard = []; job.hoards; ) hoard.push(new Array(10000).fill(0));
  while (job.begun);
  parentPort.postMessage(job.answer);`;

function pool(limits = {}) {
  const script = new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
  return new WorkerPool(script, { running: 1, waiting: 1, milliseconds: 100_000, heapMegabytes: 32, ...limits });
}

test('jobs wait their turn, and one too many is told that the pool is busy', async () => {
  const workers = pool();
  const results = await Promise.all([1, 2, 3].map((answer) => workers.run({ answer })));
  expect(results).toEqual([{ latest: 1 }, { latest: 2 }, 'busy']);
  expect(await workers.run({ answer: 4 })).toEqual({ latest: 4 });
});

test('a job that throws gives up its place', async () => {
  const workers = pool({ waiting: 0 });
  await expect(workers.run({ throws: true })).rejects.toThrow('a bug');
  expect(await workers.run({ answer: 1 })).toEqual({ latest: 1 });
});

test('a job that takes too much memory is stopped, and has said how far it got', async () => {
  expect(await pool().run({ hoards: true })).toEqual({ latest: 'begun', stoppedBy: 'memory' });
});

test('a job that takes too long is stopped, and has said how far it got', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const begun = new Int32Array(new SharedArrayBuffer(4));
  const result = pool().run({ begun });
  while (!Atomics.load(begun, 0)) await new Promise(setImmediate);
  vi.runAllTimers();
  expect(await result).toEqual({ latest: 'begun', stoppedBy: 'time' });
});
