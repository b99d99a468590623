import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { manualText } from '../../scripts/llms.js';
import { PAGES } from '../support/docs.js';

const manual = manualText();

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
    .filter((path) => path.startsWith('docs/'))
    .filter((path) => !manual.includes(`<!-- ${path} -->\n\n# `));
  expect(missing).toEqual([]);
});
