import { defineConfig } from 'vitest/config';

/** `npm run test:examples`. It checks the packed package, and whole apps that install it. */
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
