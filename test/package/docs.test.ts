import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram, typeErrors } from '../support/type-check.js';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'bench/README.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

/** Each example is a module of its own, named for its page and line. */
const examples = new Map(
  PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/^```tsx?\n(.*?)^```/gms)].map((match) => [
      resolve(`${path}-${text.slice(0, match.index).split('\n').length}.tsx`),
      `${match[1]}\nexport {};`,
    ]),
  ),
);
const IMAGES = ['png', 'jpg', 'webp', 'avif', 'svg']
  .map((type) => `declare module '*.${type}' { const url: string; export default url; }`)
  .join('\n');

const entries = ['src/index.ts', 'src/scenery/index.ts', 'src/three/index.ts'];
const program = createProgram(entries, new Map([...examples, [resolve('images.d.ts'), IMAGES]]));

test('every example type-checks', { timeout: 300_000 }, () => {
  expect(examples.size).toBeGreaterThan(10);
  expect(typeErrors(program, [...examples.keys()])).toEqual([]);
});

test('every public prop has a doc comment, and is in the manual', { timeout: 300_000 }, () => {
  const checker = program.getTypeChecker();
  const manual = PAGES.map(({ text }) => text).join('\n');
  const props = entries
    .flatMap((entry) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
    )
    .filter(({ name }) => /(Props|Options)$/.test(name))
    .flatMap((type) =>
      checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(type)).getProperties(),
    )
    .filter(
      ({ declarations }) => !declarations[0].getSourceFile().fileName.includes('node_modules'),
    );
  expect(props.length).toBeGreaterThan(100);
  const namesWithout = (has) => [
    ...new Set(props.filter((prop) => !has(prop)).map(({ name }) => name)),
  ];
  expect(namesWithout((prop) => prop.getDocumentationComment(checker).length)).toEqual([]);
  expect(namesWithout(({ name }) => manual.includes(`\`${name}\``))).toEqual([]);
});

test('every link to a file leads to one', () => {
  const broken = PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .map(([, target]) => join(dirname(path), target))
      .filter((target) => !existsSync(target)),
  );
  expect(broken).toEqual([]);
});
