import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Every core is busy, so collecting garbage less often and optimising only the hottest code shorten the run. */
const QUICKER_TESTS = [
  '--max-semi-space-size=64',
  '--single-threaded-gc',
  // Later Nodes do not have this flag.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=500000'] : []),
];

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/seed.ts'],
    // A worker imports the game and loads its content once, for all of its files. So `vi.mock` cannot be used.
    isolate: false,
    // Tests often wait for a bot, a browser or a database, and the spare worker uses that time.
    maxWorkers: availableParallelism() + 1,
    execArgv: QUICKER_TESTS,
    experimental: { fsModuleCache: true },
    // Time-outs only catch a hang: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
