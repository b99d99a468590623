import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { manualText } from '../../scripts/llms.js';
import { weigh } from '../../scripts/size.js';

const folder = mkdtempSync(join(tmpdir(), 'packed-'));
const read = (path) => readFileSync(join(folder, 'package', path), 'utf8');
const tarball = process.env.PACKED;

beforeAll(() => {
  execFileSync('tar', ['-xzf', tarball, '-C', folder]);
}, 300_000);

afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['publint', '--strict'],
  // The package is ESM only. Every resolution must find its types, `node10` too.
  ['attw', '--ignore-rules=cjs-resolves-to-esm'],
])('%s passes', (tool, option) => {
  const { status, stdout, stderr } = spawnSync('npx', [tool, tarball, option], {
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
});

test("every module that uses hooks or context keeps 'use client'", () => {
  const modules = readdirSync(join(folder, 'package/dist'), { recursive: true })
    .filter((path) => path.endsWith('.js'))
    .map((path) => [path, read(`dist/${path}`)])
    .filter(([, code]) =>
      /^import \{.*\b(use[A-Z]\w+|createContext)\b.*\} from "(react|@react-three\/fiber)"/m.test(
        code,
      ),
    );
  expect(modules.length).toBeGreaterThan(10);
  expect(
    modules.filter(([, code]) => !code.startsWith('"use client"')).map(([path]) => path),
  ).toEqual([]);
});

test('the manual is in it, as llms.txt', () => {
  expect(read('llms.txt')).toBe(manualText());
});

test('with no bundler and no `process`, a scene renders', () => {
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const script = `
    import { createElement as h } from 'react';
    import { renderToString } from 'react-dom/server';
    import 'react/jsx-runtime';
    const { stdout } = process;
    delete globalThis.process;
    const { Layer, Parallax } = await import('./package/dist/index.js');
    const { OceanDay } = await import('./package/dist/scenery/index.js');
    stdout.write(renderToString(h(OceanDay, { midground: h(Layer, { depth: NaN }) }, h(Parallax, null, 'Hi'))));`;
  const html = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  expect(html).toMatch(/<svg.*Hi/);
});

test("an app's production bundle of the built package has no warning text", async () => {
  const entry = JSON.stringify(join(folder, 'package/dist/index.js'));
  const { code } = await weigh(`export * from ${entry};`);
  expect(code).toContain('rps-scene');
  expect(code).not.toMatch(/is ignored|Use a |could not load/);
});

test('nothing calls `.at()`, which iOS 15 lacks', () => {
  const files = readdirSync(join(folder, 'package/dist'), { recursive: true });
  expect(
    files.filter((path) => path.endsWith('.js') && /[^.]\.at\(/.test(read(`dist/${path}`))),
  ).toEqual([]);
});

test('there is no runtime dependency', () => {
  expect(JSON.parse(read('package.json')).dependencies).toBeUndefined();
});
