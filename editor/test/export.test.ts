import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { aliases } from '../../scripts/aliases.js';
import { EXPORTED_WIDTHS, exportInto } from './support/export-scene.js';

test('the zip builds in Vite, which then serves each image at the path in the code', async () => {
  const root = mkdtempSync(join(tmpdir(), 'rps-export-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  await exportInto(root, 'src');
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  writeFileSync(
    join(root, 'index.html'),
    '<script type="module">import { Hero } from "./src/Hero"; window.Hero = Hero;</script>',
  );
  const config = { root, configFile: false, logLevel: 'error', resolve: { alias: aliases } };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());

  const paths = readFileSync(join(root, 'src/Hero.tsx'), 'utf8').matchAll(/src=\{?"(.*?)"/g);
  const served = [...paths].map(async ([, path]) => {
    const response = await fetch(new URL(path, server.resolvedUrls.local[0]));
    return `${response.headers.get('content-type')} ${(await response.text()).match(/width="(\d+)"/)?.[1]}`;
  });
  expect(await Promise.all(served)).toEqual(
    EXPORTED_WIDTHS.map((width) => `image/svg+xml ${width}`),
  );
});
