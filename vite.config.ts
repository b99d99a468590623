import { defineConfig } from 'vite';

const entry = ['src/index.ts', 'src/scenery/index.ts', 'src/three/index.ts'];

/** Builds the package. Storybook has its own settings, and the tests are in vitest.config.ts. */
export default defineConfig({
  logLevel: 'warn',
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
