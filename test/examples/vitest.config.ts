import { defineConfig } from 'vitest/config';

/** `npm run test:examples`. Each test installs, builds and serves a whole app. */
export default defineConfig({
  test: {
    include: ['test/examples/*.test.ts'],
    globalSetup: 'test/examples/pack-once.js',
    maxWorkers: 2,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
