import { build } from 'vite';
import { aliasesTo, ROOT } from './aliases.js';

const ENTRY = 'entry';

/**
 * Builds a module's text as an app would, in memory, and returns the files. The script is first.
 * `root` is the checkout whose source stands for the package.
 */
export async function bundle(
  source,
  { mode = 'production', minify, root = ROOT, ...rolldownOptions } = {},
) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliasesTo(root) },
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
