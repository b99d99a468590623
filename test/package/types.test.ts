import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { codeOfEverything } from '../../editor/test/support/every-field.js';
import { manualText } from '../../scripts/llms.js';
import { readEffects } from '../../scripts/readme-effects.js';
import { PAGES } from '../support/docs.js';
import { createProgram, typeErrors } from '../support/type-check.js';

/** Each example is a module of its own, named for its page and line. */
const examples = new Map(
  PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/^```tsx?\n(.*?)^```/gms)].map((match) => [
      resolve(`${path}-${text.slice(0, match.index).split('\n').length}.tsx`),
      `${match[1]}\nexport {};`,
    ]),
  ),
);
for (const [index, { module }] of readEffects().entries()) {
  examples.set(resolve(`README-effect-${index}.tsx`), module);
}
const IMAGES = ['png', 'jpg', 'webp', 'avif', 'svg']
  .map((type) => `declare module '*.${type}' { const url: string; export default url; }`)
  .join('\n');

const entries = ['src/index.ts', 'src/scenery/index.ts', 'src/three/index.ts'];
const RELEASED_APP = 'test/release/usage.tsx';
const exported = new Map(
  (await codeOfEverything()).map((code, index) => [resolve(`Hero${index}.tsx`), code]),
);

// One program for all, since most of the compiler's time goes on the types that they share.
const program = createProgram(
  [...entries, RELEASED_APP],
  new Map([...examples, ...exported, [resolve('images.d.ts'), IMAGES]]),
);

const manual = manualText();

function publicSymbols() {
  const checker = program.getTypeChecker();
  return entries.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  );
}

test('every example in the docs type-checks', { timeout: 300_000 }, () => {
  expect(examples.size).toBeGreaterThan(35);
  expect(typeErrors(program, [...examples.keys()])).toEqual([]);
});

test('an app written for the release still compiles', { timeout: 300_000 }, () => {
  expect(typeErrors(program, [RELEASED_APP])).toEqual([]);
});

test(
  "the editor's code for every preset and every field, once stored, type-checks",
  { timeout: 300_000 },
  () => {
    expect(typeErrors(program, [...exported.keys()])).toEqual([]);
  },
);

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
