import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { renderToString } from 'react-dom/server';
import { paletteFrom } from 'react-parallax-scene/scenery';
import { expect, test } from 'vitest';
import { SCENE_CSS } from '../../src/render/scene/stylesheet.js';
import { weigh } from '../../scripts/size.js';
import { fingerprint, SCENES } from './support.js';

test.each(SCENES)('%s adds at most 15 kB to the HTML, gzipped', (_, Scene) => {
  expect(gzipSync(renderToString(<Scene />)).length).toBeLessThanOrEqual(15_000);
  // A page has the style sheet that all scenes share only once.
  for (let seed = 2; seed <= 40; seed++) {
    const html = renderToString(<Scene seed={seed} />).replace(SCENE_CSS, '');
    expect(gzipSync(html).length).toBeLessThanOrEqual(15_000);
  }
});

test.each(SCENES)('two derived palettes add at most 1.5 kB to %s', (_, Scene) => {
  const [palette, darkPalette] = ['day', 'night'].map((time) => paletteFrom('#6d28d9', { time }));
  const size = (props) => gzipSync(renderToString(<Scene {...props} />)).length;
  expect(size({ palette, darkPalette }) - size({})).toBeLessThanOrEqual(1500);
});

/** The drawings in some HTML, without the renderer's wrappers, prefixes for ids and variables. */
function drawingsIn(html) {
  const drawings = [
    ...html.matchAll(
      /<svg class="rps-art[^"]*" style="([^"]*)"[^>]*><g id="(rps[^"]+)">(.*?)<\/g><\/svg><\/div>/g,
    ),
  ];
  expect(drawings.length).toBeGreaterThan(3);
  return drawings.map(([, style, id, markup]) =>
    markup
      .replaceAll(id, '')
      .replace(/var\((--rps-\d+)\)/g, (_, name) => style.match(`${name}:([^;]+)`)[1]),
  );
}

test('the scenes of released seeds do not change', () => {
  const prints = SCENES.map(([name, Scene]) => {
    const drawings = [1, 7, 2024].map((seed) => drawingsIn(renderToString(<Scene seed={seed} />)));
    return `${name}: ${fingerprint(drawings)}`;
  });
  expect(prints).toMatchInlineSnapshot(`
    [
      "MountainDusk: 1b2a9e085b79",
      "MistyForest: b8587c97bb1c",
      "OceanDay: 2015ccedd763",
      "NightCity: b09a43b36f38",
      "BrandGlow: 1e74d4f7bd50",
      "PaperCut: d7d0da86eae5",
      "DeepSpace: 5c38fa67150c",
      "DesertDunes: 4c18f185538b",
      "WinterNight: adf9a17c3d3f",
    ]
  `);
});

test('the generators use no arithmetic that differs between engines', () => {
  const exact = /^Math\.(abs|ceil|floor|imul|max|min|round|sign|sqrt)$/;
  for (const file of readdirSync('src/art', { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  )) {
    const code = readFileSync(`src/art/${file}`, 'utf8').replace(/\/\*.*?\*\//gs, '');
    const inexact = (code.match(/Math\.\w+|\*\*/g) ?? []).filter((use) => !exact.test(use));
    expect(inexact, file).toEqual([]);
  }
});

const DRAWINGS = [
  'aurora',
  'contours',
  'derive',
  'dunes',
  'glow',
  'nebula',
  'paper',
  'particles',
  'rain',
  'shapes',
  'snow',
  'clouds',
  'forest',
  'hills',
  'mountains',
  'sky',
  'skyline',
  'stars',
  'waves',
];

test.each([
  ['Hills', ['hills']],
  ['Sky', ['sky']],
  ['Waves, Stars', ['stars', 'waves']],
  ['mountains', ['mountains']],
  ['nightCityPalette', []],
  ['paletteFrom', ['derive']],
  ['Snow', ['snow']],
  ['BrandGlow', ['glow', 'sky', 'stars']],
  ['PaperCut', ['paper', 'sky', 'stars']],
  ['DeepSpace', ['nebula', 'sky', 'stars']],
  ['DesertDunes', ['dunes', 'clouds', 'sky', 'stars']],
  ['WinterNight', ['aurora', 'snow', 'mountains', 'sky', 'stars']],
  ['MistyForest', ['forest', 'mountains', 'sky', 'stars']],
])('importing %s bundles no other drawing', async (names, expected) => {
  const { files, code } = await weigh(`export { ${names} } from 'react-parallax-scene/scenery';`);
  const bundled = DRAWINGS.filter((name) => files.some((file) => file.endsWith(`/${name}.ts`)));
  expect(bundled).toEqual(expected);
  expect(files.filter((file) => /scenes\/(?!Complete)[A-Z]/.test(file)).length).toBeLessThan(2);
  expect(code).not.toContain('cannot be');
});
