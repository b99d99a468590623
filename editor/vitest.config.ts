import { defineConfig } from 'vitest/config';
import shared, { inChromium } from '../vitest.config.ts';

/** `npm run test:editor`: the editor's interface. `npm test` has its model and its saved files. */
export default defineConfig({
  resolve: shared.resolve,
  test: { ...shared.test, projects: [inChromium('editor', 'editor/test/browser/*.test.tsx')] },
});
