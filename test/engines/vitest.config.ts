import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

/** `npm run test:engines`: the same tests in each engine. In Chromium, `npm test` has the host pages. */
export default defineConfig({
  resolve: shared.resolve,
  test: {
    ...shared.test,
    projects: ['chromium', 'firefox', 'webkit'].map((name) => ({
      extends: true,
      test: {
        name,
        env: { ENGINE: name },
        include: [
          'test/engines/*.test.ts',
          ...(name === 'chromium' ? [] : ['test/pages/hosts*.test.ts']),
        ],
      },
    })),
  },
});
