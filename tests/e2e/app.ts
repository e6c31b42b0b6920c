import { createApp } from '../../src/app.ts';
import { encodeTiles } from '../../src/pictures/mosaic/encoder.ts';

/** The game in the test's own process. A thread can only run built code, so pictures are encoded in place. */
export const appInProcess = (services, log) => createApp(services, log, async (pixels) => encodeTiles(pixels));
