import { parentPort } from 'node:worker_threads';
import { encodeTiles } from './encoder.ts';

parentPort?.on('message', (pixels: ArrayBuffer) => parentPort?.postMessage(encodeTiles(pixels)));
