import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { manualText } from '../../scripts/llms.js';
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

const manual = manualText();

function publicSymbols() {
  const checker = program.getTypeChecker();
  return entries.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  );
}

test('every example type-checks', { timeout: 300_000 }, () => {
  expect(examples.size).toBeGreaterThan(10);
  expect(typeErrors(program, [...examples.keys()])).toEqual([]);
});

test('every public prop has a doc comment, and is in the manual', { timeout: 300_000 }, () => {
  const checker = program.getTypeChecker();
  const props = publicSymbols()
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

test('every export is in the manual', { timeout: 300_000 }, () => {
  // In any case, as a generator is its piece's name in lower case.
  const words = new Set(manual.toLowerCase().match(/\w+/g));
  const names = publicSymbols()
    .map(({ name }) => name)
    .filter((name) => !/(Props|Options)$/.test(name));
  expect(names.filter((name) => !words.has(name.toLowerCase()))).toEqual([]);
});

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading in it', () => {
  const broken = PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(path), file) : path;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("llms.txt has every page for users, as the README's table lists them all", () => {
  const missing = PAGES.map(({ path }) => path)
    .filter((path) => path.startsWith('docs/') && path !== 'docs/testing.md')
    .filter((path) => !manual.includes(`<!-- ${path} -->\n\n# `));
  expect(missing).toEqual([]);
});
