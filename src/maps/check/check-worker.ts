import { parentPort, workerData } from 'node:worker_threads';
import { readMap } from '../read/read.ts';
import type { Check, CheckOrder } from './check.ts';

const order: CheckOrder = workerData;
const reading = readMap(order.bytes, { monsters: Object.keys(order.rules.monsters), legend: order.legend });
// Loading the rules and the proof is a quarter of a thread's start, which a refusal need not wait for.
const checks: Iterable<Check> = reading.blueprint
  ? (await import('./check.ts')).judge(reading, order)
  : [{ ...reading, verdict: 'invalid' }];
for (const check of checks) parentPort?.postMessage(check);
