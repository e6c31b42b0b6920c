import { parentPort, workerData } from 'node:worker_threads';
import { checkMap } from './check.ts';

for (const check of checkMap(workerData)) parentPort?.postMessage(check);
