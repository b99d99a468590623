import { build } from 'vite';
import { aliases } from './aliases.js';

const ENTRY = 'entry';

/** Builds a module's text as an app would, in memory, and returns the files. The script is first. */
export async function bundle(source, { mode = 'production', minify, ...rolldownOptions } = {}) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliases },
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    oxc: { jsx: { development: false } },
    plugins: [
      {
        name: ENTRY,
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    build: { write: false, minify, rolldownOptions: { input: ENTRY, ...rolldownOptions } },
  });
  return output;
}
