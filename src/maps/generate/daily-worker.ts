import { parentPort, workerData } from 'node:worker_threads';
import { dailyDungeon } from './daily.ts';
import type { DailyOrder } from './daily-maker.ts';

const { day, seed, rules }: DailyOrder = workerData;
parentPort?.postMessage(dailyDungeon(day, seed, rules));
