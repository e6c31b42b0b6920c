import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/seed.ts'],
    // Time-outs only catch a hang: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
