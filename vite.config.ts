import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';

const entry = ['src/index.ts', 'src/scenery/index.ts', 'src/three/index.ts'];

const IS_DEVELOPMENT = /process\.env\.NODE_ENV !== 'production'/g;
const HAS_ENV = fileURLToPath(new URL('src/dev/has-env.ts', import.meta.url));

/**
 * An app's bundler replaces `process.env.NODE_ENV`, and then drops the warnings. With no bundler
 * there is no `process`, so each check is put behind a test that the bundler also drops.
 */
const guardEnv: Plugin = {
  name: 'guard-env',
  enforce: 'pre',
  transform(code) {
    const guarded = code.replace(IS_DEVELOPMENT, '(hasEnv && $&)');
    if (guarded !== code) return `${guarded}\nimport { hasEnv } from ${JSON.stringify(HAS_ENV)};`;
  },
};

/** Builds the package. Storybook has its own settings, and the tests are in vitest.config.ts. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [guardEnv],
  build: {
    lib: { entry, formats: ['es'] },
    target: 'es2022',
    minify: false,
    rolldownOptions: {
      external: /^(react|three|@react-three)(\/|$)/,
      // One file for each module keeps 'use client', and lets an app drop what it does not import.
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
      checks: { moduleLevelDirective: false },
    },
  },
  // Otherwise a build under NODE_ENV=development would call React's development runtime.
  oxc: { jsx: { development: false } },
});
