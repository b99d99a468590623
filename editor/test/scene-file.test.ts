import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { toJsx } from '../code/to-jsx.js';
import { unpack } from '../import/unpack.js';
import { PRESETS, startFrom } from '../model/presets.js';
import { MAX_BYTES, Problem } from '../model/problem.js';
import { fromDocument, toDocument } from '../storage/document.js';
import { fromHash, toHash } from '../storage/link.js';
import { findScenes, writeSceneFile } from '../storage/scene-file.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const SAVED = fixture('version-1.parallax');

async function open(bytes, name = 'lake.parallax') {
  const { entries, notes } = await unpack([{ file: new File([bytes], name), folders: [] }]);
  const [found] = await findScenes(entries);
  if (!found) throw new Problem(notes[0] ?? 'It is not a scene.');
  return found.scene;
}

const withPaths = (rename) =>
  zipSync(
    Object.fromEntries(
      Object.entries(unzipSync(SAVED)).map(([path, bytes]) => [rename(path), bytes]),
    ),
  );
const withText = (encode) => {
  const entries = unzipSync(SAVED);
  return zipSync({
    ...entries,
    'scene.json': encode(Buffer.from(entries['scene.json']).toString()),
  });
};

/** The saved file with one letter of an image changed, as a bad disk or download leaves it. */
function withFlippedByte() {
  const bytes = Buffer.from(zipSync(unzipSync(SAVED), { level: 0 }));
  bytes[bytes.indexOf('<svg', bytes.indexOf('assets/pine')) + 60] ^= 1;
  return bytes;
}

/** The saved file, after a change to its JSON or its entries. */
function changed(edit) {
  const entries = unzipSync(SAVED);
  const json = JSON.parse(Buffer.from(entries['scene.json']).toString());
  edit(json, entries);
  return zipSync({ ...entries, 'scene.json': strToU8(JSON.stringify(json)) });
}

describe('version 1', () => {
  test('its saved file opens, and means what it did', async () => {
    const scene = await open(SAVED);
    expect(scene.start).toEqual({ height: '100svh', pointer: true });
    expect(scene.layers.at(-1)).toMatchObject({ kind: 'Snow', hidden: true });
    expect(await scene.layers[2].assets[0].blob.text()).toMatch(/^<svg/);
    await expect(await toJsx(scene)).toMatchFileSnapshot('fixtures/version-1.jsx.txt');
  });

  test('its saved link opens', async () => {
    const code = await toJsx(await fromHash(fixture('version-1.link.txt').toString().trim()));
    expect(code).toContain("darkPalette={paletteFrom('#0d9488', { time: 'night' })}");
    expect(code).toContain('Set out');
  });

  test('the example in the docs opens', () => {
    const page = readFileSync(new URL('../../docs/editor.md', import.meta.url), 'utf8');
    const json = JSON.parse(page.match(/```json\n(.*?)```/s)[1]);
    expect(fromDocument(json, 'It', () => 'bytes').layers).toHaveLength(json.layers.length);
  });
});

test('the saved file and link of version 2 open, and mean what they did', async () => {
  const scene = await open(fixture('version-2.parallax'));
  await expect(await toJsx(scene)).toMatchFileSnapshot('fixtures/version-2.jsx.txt');
  const linked = await fromHash(fixture('version-2.link.txt').toString().trim());
  expect(linked.props.passingDay).toBe(true);
});

test.each([
  ['renamed as a zip', SAVED, 'lake.ZIP'],
  ['without its extension', SAVED, 'Lake v1.2'],
  ['zipped again in a folder', withPaths((path) => `My scenes/lake/${path}`)],
  ['written with backslashes', withPaths((path) => `lake/${path}`.replaceAll('/', '\\'))],
  [
    'inside another zip',
    zipSync({ 'for you/lake.parallax': SAVED, 'hello.txt': strToU8('Hi') }),
    'mail.zip',
  ],
  ['saved by Notepad', withText((text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`))],
])('a file that is %s gives the same scene', async (_, bytes, name?) => {
  const [scene, original] = [await open(bytes, name), await open(SAVED)];
  expect(toDocument(scene)).toEqual(toDocument(original));
  expect(await scene.layers[2].assets[0].blob.text()).toBe(
    await original.layers[2].assets[0].blob.text(),
  );
});

test('another program’s scene.json is no scene, and zips that never end are refused', async () => {
  await expect(open(zipSync({ 'scene.json': strToU8('{}') }), 'game.zip')).rejects.toThrow(
    'It is not a scene.',
  );
  await expect(
    open(
      withText(() => new Uint8Array()),
      'lake.zip',
    ),
  ).rejects.toThrow(/not valid JSON/);
  const nested = [1, 2, 3, 4].reduce((inner) => zipSync({ 'in.zip': inner }), SAVED);
  await expect(open(nested)).rejects.toThrow(/inside too many other zips/);
});

test('a scene comes back from its file whole, images included', async () => {
  const scene = await open(SAVED);
  const again = await open(await writeSceneFile(scene));
  expect(toDocument(again)).toEqual(toDocument(scene));
  expect(await again.layers[0].phoneAsset.blob.arrayBuffer()).toEqual(
    await scene.layers[0].phoneAsset.blob.arrayBuffer(),
  );
});

test.each(PRESETS)('%s comes back from its link', async (preset) => {
  const scene = startFrom(preset);
  expect(toHash(scene)).toMatch(/^#scene=[\w-]{1,1500}$/);
  expect(toDocument(await fromHash(toHash(scene)))).toEqual(toDocument(scene));
});

test('a scene with uploads has no link, and a link that was cut short says so', async () => {
  const scene = await open(SAVED);
  expect(() => toHash(scene)).toThrow(/Save the scene as a file/);
  await expect(fromHash(toHash(startFrom('Night city')).slice(0, 200))).rejects.toThrow(
    /link is damaged/,
  );
});

test.each([
  ['newer', changed((json) => (json.version = 3)), /comes from a newer editor/],
  ['cut short', SAVED.subarray(0, 700), /damaged or cut short/],
  ['empty', new Uint8Array(), /damaged or cut short/],
  ['damaged in an image', withFlippedByte(), /because “pine.svg” in it is damaged/],
  [
    'in UTF-16',
    withText((text) => Buffer.from(`\uFEFF${text}`, 'utf16le')),
    /Save it again as UTF-8/,
  ],
  [
    'not JSON',
    withText((text) => Buffer.from(`${text},`)),
    /scene.json of “lake.parallax” is not valid JSON/,
  ],
  ['some other zip', zipSync({ 'a.txt': strToU8('a') }), /not a scene/],
  [
    'without an image',
    changed((_, entries) => delete entries['assets/pine']),
    /“pine.svg” is missing/,
  ],
  ['of an unknown kind', changed(({ layers }) => (layers[1].kind = 'script')), /layers.1.kind/],
  [
    'with markup for a prop',
    changed(({ props }) => (props.dangerouslySetInnerHTML = { __html: '<b>' })),
    /props.dangerouslySetInnerHTML/,
  ],
  [
    'with code for a tag',
    changed(({ layers }) => (layers[3].props.tag = 'script')),
    /layers.3.props.tag/,
  ],
  [
    'with a URL for a colour',
    changed(({ props }) => (props.background = 'url(/a.png)')),
    /props.background/,
  ],
  [
    'with a page for an image',
    changed(({ assets }) => (assets[0].type = 'text/html')),
    /assets.0.type/,
  ],
  [
    'with too many layers',
    changed((json) => (json.layers = Array(201).fill(json.layers[1]))),
    /its layers/,
  ],
])('a file that is %s is refused with its reason', async (_, bytes, reason) => {
  await expect(open(bytes)).rejects.toThrow(reason);
});

test('a file that is too large, or says that it unpacks to too much, is refused unread', async () => {
  const huge = { name: 'a', size: MAX_BYTES + 1 };
  await expect(unpack([{ file: huge, folders: [] }])).rejects.toThrow(
    'is 251 MB, and the limit is 250 MB.',
  );
  const bytes = Buffer.from(zipSync({ 'scene.json': randomBytes(300_000) }));
  // The unpacked size, in the zip's directory.
  bytes.writeUInt32LE(3e8, bytes.lastIndexOf('PK\x01\x02') + 24);
  await expect(open(bytes)).rejects.toThrow(/Unpacked.*the limit is 250 MB/);
});

test('whatever value is put anywhere in a file, it is refused in words or gives code', async () => {
  const edit = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(edit, async ([turns, value]) => {
      const bytes = changed((json) => {
        let [owner, key] = [{ json }, 'json'];
        for (const turn of turns) {
          const keys = typeof owner[key] === 'object' ? Object.keys(owner[key]) : [];
          if (keys.length) [owner, key] = [owner[key], keys[turn % keys.length]];
        }
        owner[key] = value;
      });
      const result = await open(bytes).catch((error) => error);
      if (!(result instanceof Problem))
        expect(await toJsx(result)).toContain('export function Hero');
    }),
    { seed: 1, numRuns: 200 },
  );
});
