import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Points the package's name at the source in a checkout. */
export const aliasesTo = (root) => [
  { find: /^react-parallax-scene$/, replacement: join(root, 'src/index.ts') },
  { find: /^react-parallax-scene\/(scenery|three)$/, replacement: join(root, 'src/$1/index.ts') },
];

/** Stories and tests import the package by its name, as users do, and get the source. */
export const aliases = aliasesTo(ROOT);
