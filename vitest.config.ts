import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { aliases } from './scripts/aliases.js';
import { CHROMIUM_ARGS, findChromium } from './scripts/chromium.js';
import { commands } from './test/browser/support/commands.js';

const BROWSER_TESTS = ['test/browser/**/*.test.tsx', 'editor/test/browser/*.test.tsx'];

const inChromium = () => ({
  enabled: true,
  headless: true,
  // These run beside the tests in Node.
  fileParallelism: false,
  screenshotFailures: false,
  viewport: { width: 1280, height: 800 },
  provider: playwright({
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
    // Larger than any test's viewport, so that Vitest never scales the test's frame.
    contextOptions: { viewport: { width: 1920, height: 1200 } },
  }),
  instances: [{ browser: 'chromium' as const }],
});

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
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
        },
      },
      {
        extends: true,
        optimizeDeps: {
          entries: BROWSER_TESTS,
          // One that is found late reloads the page under a running test.
          include: ['react/jsx-dev-runtime', '@storybook/react-vite', 'ag-psd'],
        },
        test: {
          name: 'browser',
          include: BROWSER_TESTS,
          setupFiles: ['test/browser/support/setup.ts'],
          browser: { ...inChromium(), commands },
        },
      },
      {
        extends: true,
        plugins: [storybookTest({ configDir: '.storybook' })],
        test: { name: 'stories', browser: inChromium() },
      },
    ],
  },
});
