import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { aliases } from './scripts/aliases.js';
import { CHROMIUM_ARGS, findChromium } from './scripts/chromium.js';
import { commands } from './test/browser/support/commands.js';

/** `npm run test:engines` runs these two groups. */
export const HOST_PAGES = 'test/pages/hosts*.test.ts';
export const SLOW_PAGES = 'test/pages/{endurance,screens,seams}.test.ts';

/** What is built on the components. These files share a page, which loads the modules once. */
export const inChromium = (name: string, files: string) => ({
  extends: true as const,
  optimizeDeps: {
    entries: [files],
    // One that is found late reloads the page under a running test.
    include: ['react/jsx-dev-runtime', '@storybook/react-vite', 'storybook/preview-api', 'ag-psd'],
  },
  test: {
    name,
    include: [files],
    isolate: false,
    setupFiles: ['test/browser/support/setup.ts', 'test/browser/support/paint-on-demand.ts'],
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 1280, height: 800 },
      provider: playwright({
        launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
        // Larger than any test's viewport, so that Vitest never scales the test's frame.
        contextOptions: { viewport: { width: 1920, height: 1200 } },
      }),
      instances: [{ browser: 'chromium' as const }],
      commands,
    },
  },
});

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    setupFiles: ['test/support/plain-react.ts'],
    sequence: { setupFiles: 'list' },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
    // A test that drives a page mostly waits for its frames, so two at a time suit two cores.
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: [
            'test/{core,art,package,pages,release}/**/*.test.{ts,tsx}',
            'editor/test/*.test.{ts,tsx}',
          ],
          exclude: [HOST_PAGES, SLOW_PAGES],
          isolate: false,
        },
      },
      inChromium('browser', 'test/browser/**/*.test.tsx'),
    ],
  },
});
