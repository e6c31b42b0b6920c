import { parentPort, workerData } from 'node:worker_threads';
import type { DailyOrder } from './daily-maker.ts';
import { dailyDungeon } from './generate/daily.ts';

const { day, seed, rules }: DailyOrder = workerData;
parentPort?.postMessage(dailyDungeon(day, seed, rules));
