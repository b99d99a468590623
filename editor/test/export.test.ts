import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { aliases } from '../../scripts/aliases.js';
import { toJsx } from '../code/to-jsx.js';
import { fieldsOf } from '../fields/field.js';
import { KIND_NAMES, KINDS } from '../fields/kinds.js';
import { sectionsOf } from '../fields/layer-fields.js';
import { SCENE_SECTIONS } from '../fields/scene-fields.js';
import { PRESETS, startFrom } from '../model/presets.js';
import { createLayer, createScene } from '../model/scene.js';
import { fromDocument, toDocument } from '../storage/document.js';
import { createProgram, typeErrors } from '../../test/support/type-check.js';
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

const SAMPLES = {
  length: '10%',
  vector: { x: 3, y: 4 },
  switch: true,
  color: '#123456',
  colors: ['red', 'blue'],
  text: 'Words',
  seed: 7,
  range: [0.1, 0.9],
  position: '10% 20%',
};

/** Every field set. Each `turn` takes the next option of each choice. */
function filled(fields, turn) {
  const sampleOf = ({ type, options, suggestions, example, max }) =>
    SAMPLES[type] ??
    suggestions?.[0] ??
    example ??
    (options ? Object.values(options)[turn % Object.keys(options).length] : max);
  return Object.fromEntries(fields.map((field) => [field.prop, sampleOf(field)]));
}

function withEverything(owner, sections, turn) {
  const fields = fieldsOf(sections);
  const { hidden, ...props } = filled(fields, turn);
  return {
    ...owner,
    props,
    phone: filled(
      fields.filter(({ perScreen }) => perScreen),
      turn,
    ),
  };
}

test("every preset and every field is stored, and gives code that the library's types accept", async () => {
  const asset = { id: 'a', name: 'a.png', blob: new Blob(), width: 4, height: 3 };
  const full = Array.from({ length: 6 }, (_, turn) => {
    const layers = KIND_NAMES.map((kind) => {
      const layer = {
        ...createLayer(kind, {}, KINDS[kind].assets ? [asset] : []),
        phoneAsset: asset,
      };
      return withEverything(layer, sectionsOf(kind), turn);
    });
    return withEverything(createScene('All', {}, layers), SCENE_SECTIONS, turn);
  });
  // A section draws a covering image as its background, and any other in the flow.
  full.push({ ...full[0], props: { ...full[0].props, base: 'section' } });

  const texts = new Map();
  for (const scene of [...PRESETS.map(startFrom), ...full]) {
    const stored = fromDocument(toDocument(scene), 'It', () => 'bytes');
    texts.set(resolve(`Hero${texts.size}.tsx`), await toJsx(stored));
  }
  expect(typeErrors(createProgram([], texts), [...texts.keys()])).toEqual([]);
});
