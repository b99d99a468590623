import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** Stories and tests import the package by its name, as users do, and get the source. */
export const aliases = [
  { find: /^react-parallax-scene$/, replacement: source('index.ts') },
  { find: /^react-parallax-scene\/(scenery|three)$/, replacement: source('$1/index.ts') },
];
