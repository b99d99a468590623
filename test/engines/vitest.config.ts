import { defineConfig } from 'vitest/config';
import shared, { HOST_PAGES, SLOW_PAGES } from '../../vitest.config.ts';

const inEngine = (name: string) => ({
  extends: true as const,
  test: { name, env: { ENGINE: name }, include: ['test/engines/*.test.ts', HOST_PAGES] },
});

/** `npm run test:engines`: the same tests in each engine, and the slow ones that need Chromium. */
export default defineConfig({
  resolve: shared.resolve,
  test: {
    ...shared.test,
    projects: [
      ...['chromium', 'firefox', 'webkit'].map(inEngine),
      { extends: true, test: { name: 'slow', include: [SLOW_PAGES] } },
    ],
  },
});
