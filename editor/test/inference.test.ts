import fc from 'fast-check';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { arrange } from '../import/arrange.js';
import { readName } from '../import/names.js';
import { isPixelArt } from '../import/pixel-art.js';
import { arrangeFolders } from '../import/sets.js';
import { readTraits, SAMPLE_SIZE } from '../import/traits.js';
import { CAVE, kit, paintingLayers, pixelSheets, ridge, sheets, svg } from './support/art-sets.js';

async function pixelsOf(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** What the editor reads from a file, with sharp in place of the browser's canvas. */
async function read({ name, bytes }) {
  const whole = await pixelsOf(sharp(bytes));
  const sample = await pixelsOf(sharp(bytes).resize(SAMPLE_SIZE, SAMPLE_SIZE, { fit: 'fill' }));
  const asset = { id: name, name, width: whole.width, height: whole.height };
  return { asset, traits: readTraits(sample), isPixelArt: isPixelArt(whole) };
}

const readAll = async (files) => Promise.all((await files).map(read));
const drawn = (name, ...markup) => read({ name, bytes: Buffer.from(svg(...markup)) });
const renamed = (pictures, names) =>
  pictures.map((picture, index) => ({
    ...picture,
    asset: { ...picture.asset, name: names[index] },
  }));
const namesOf = ({ layers }) => layers.map(({ assets }) => assets[0].name);
const propsOf = ({ layers }, name) => layers.find(({ assets }) => assets[0].name === name).props;

const LETTERS = ['e.png', 'b.png', 'd.png', 'a.png', 'c.png'];
let dusk;
beforeAll(async () => {
  dusk = await readAll(sheets(LETTERS, { width: 480, height: 270 }));
});

describe('order', () => {
  test('with names that say nothing, it comes from the pictures, however the files arrive', async () => {
    const cave = await readAll(sheets(LETTERS, { width: 480, height: 270, colors: CAVE }));
    const shuffled = (pictures) => fc.shuffledSubarray(pictures, { minLength: 5 });
    fc.assert(
      fc.property(fc.oneof(shuffled(dusk), shuffled(cave)), (pictures) => {
        expect(namesOf(arrange(pictures))).toEqual(LETTERS);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  // The middle two are swapped, so only the numbers can give this order.
  test.each([
    ['layer8.png', 'Layer9.png', 'layer10.png', 'layer11.PNG', 'layer12.png'],
    ['plx-5@2x.png', 'plx-4@2x.png', 'plx-3@2x.png', 'plx-2@2x.png', 'plx-1@2x.png'],
    [
      'level2_0004_1920x1080.png',
      'level2_0003_1920x1080.png',
      'level2_0002_1920x1080.png',
      'level2_0001_1920x1080.png',
      'level2_0000_1920x1080.png',
    ],
    ['01 ciel.png', '02 foreground.png', '03 far.png', '04 sol.png', '05 arbres.png'],
    ['sky.png', '4.png', '3.png', '2.png', '1.png'],
  ])('numbers win, in either direction: %s, %s', (...names) => {
    const [sky, far, middle, ...near] = dusk;
    const pictures = renamed([sky, middle, far, ...near], names);
    expect(namesOf(arrange(pictures.toReversed()))).toEqual(names);
  });

  test('numbers that start again in each family order only that family', () => {
    const names = ['sky.png', 'rocks_2.png', 'rocks_1.png', 'ground_1.png', 'ground_2.png'];
    expect(namesOf(arrange(renamed(dusk, names)))).toEqual(names);
  });

  test('words order layers that the pictures cannot tell apart', async () => {
    const band = (waves) => ridge(480, 270, { top: 120, relief: 80, waves, color: '#357' });
    const names = ['z farHills.png', 'y hills.png', 'x hills-near.png'];
    const pictures = await Promise.all(
      names.map((name, index) => drawn(name, 480, 270, band(index + 1))),
    );
    expect(namesOf(arrange(pictures.toReversed()))).toEqual(names);
  });

  test('a layer that its name would hide comes forward', () => {
    const [sky, far, , near] = dusk;
    const pictures = renamed([sky, far, near], ['sky.png', 'foreground.png', 'far.png']);
    expect(namesOf(arrange(pictures))).toEqual(['sky.png', 'foreground.png', 'far.png']);
  });

  test.each(['sky@2x.png', 'sky (1).png', 'sky 1920x1080.png', 'sky copy 2.png', 'sky.mp4'])(
    '%s has no layer number',
    (name) => {
      expect(readName(name).numbers).toEqual([]);
    },
  );
});

describe('roles', () => {
  test('layers of one canvas cover the scene, from the horizon to the page', () => {
    const { layers, artboard, sky } = arrange(dusk);
    expect(layers.map(({ props }) => props)).toEqual(
      [1, 0.75, 0.5, 0.25, 0].map((depth) => ({ depth })),
    );
    expect([artboard, sky]).toEqual([undefined, undefined]);
  });

  test('layers of one height and several widths all repeat, mirrored where their ends differ', async () => {
    const wide = (name, waves) =>
      drawn(name, 960, 270, ridge(960, 270, { top: 150, relief: 90, waves, color: '#123' }));
    const arranged = arrange([dusk[0], await wide('whole', 4), await wide('cut', 2.3)]);
    expect(arranged.layers.map(({ props }) => props.repeat)).toEqual(['x', 'x', 'x']);
    expect(propsOf(arranged, 'whole').mirror).toBeUndefined();
    expect(propsOf(arranged, 'cut').mirror).toBe(true);
  });

  test('a kit of trimmed parts becomes bands that each show, with its objects at their own size', async () => {
    const names = ['cloud.png', 'berge.png', 'hügel.png', 'baum.png', 'wiese.png'];
    const arranged = arrange(await readAll(kit(names)));
    const [cloud, far, middle, tree, near] = names.map((name) => propsOf(arranged, name));
    const topOf = ({ bottom, height }) => arranged.artboard.height - bottom - height;

    expect([far, middle, near].map(({ repeat }) => repeat)).toEqual(['x', 'x', 'x']);
    expect(topOf(middle) - topOf(far)).toBeGreaterThan(50);
    expect(topOf(near) - topOf(middle)).toBeGreaterThan(50);
    expect(Math.max(far.bottom, middle.bottom, near.bottom)).toBe(0);
    expect(tree).toMatchObject({ fit: 'contain', artboard: true });
    expect(tree.height / far.height).toBeCloseTo(200 / 420, 1);
    expect(tree.width / tree.height).toBeCloseTo(120 / 200, 1);
    expect(tree.top + tree.height).toBeGreaterThan(topOf(near));
    expect(cloud.top + cloud.height).toBeLessThan(topOf(far));
    expect(arranged.sky).toBeDefined();
  });

  test('a preview and a second size of a layer come in hidden', async () => {
    const layers = paintingLayers(240, 135);
    const extras = [
      await drawn('Preview.png', 480, 270, paintingLayers(480, 270).join('')),
      await drawn('d@0.5x.png', 240, 135, layers[2]),
    ];
    const arranged = arrange([...extras, ...dusk]);
    expect(namesOf({ layers: arranged.layers.filter(({ hidden }) => !hidden) })).toEqual(LETTERS);
    expect(arranged.layers).toHaveLength(7);
  });

  test('of two paintings in a pack one is taken, but the folders of one painting are joined', () => {
    const night = renamed(dusk, ['1', '2', '3', '4', '5']);
    const pack = arrangeFolders(
      new Map([
        ['Pack/10', night],
        ['Pack/2', dusk],
      ]),
    );
    expect(namesOf(pack.arrangement)).toEqual(LETTERS);
    expect(pack.notes.join()).toMatch(/“Pack\/2” came in.*“Pack\/10”/);
    const one = arrangeFolders(
      new Map([
        ['land', dusk.slice(0, 3)],
        ['plants', dusk.slice(3)],
      ]),
    );
    expect(namesOf(one.arrangement)).toEqual(LETTERS);
  });

  test('a tile of stars repeats both ways, on a dark sky', async () => {
    const stars = [30, 90, 150, 200].map(
      (x) => `<circle cx="${x}" cy="${(x * 7) % 220}" r="4" fill="#fff"/>`,
    );
    const { layers, sky } = arrange([await drawn('stars.png', 256, 256, stars.join(''))]);
    expect(layers[0].props.repeat).toBe('both');
    expect(sky[0]).toMatch(/^#0/);
  });
});

describe('a wood cut into canopies, trunks and grounds', () => {
  const box = (x, y, width, height, color) =>
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${color}"/>`;
  const plane = (name, at, color) => [
    drawn(
      `wood_${name}_top.png`,
      800,
      200,
      box(0, 0, 800, 140, color) + box(at + 20, 0, 80, 200, color),
    ),
    drawn(
      `wood_${name}_bottom.png`,
      800,
      200,
      box(0, 50, 800, 150, color) + box(at, 0, 90, 200, color),
    ),
    drawn(`wood_${name}_tree.png`, 100, 400, `<path d="M20 0h80L90 400H0z" fill="${color}"/>`),
  ];
  // By its colour alone, the middle would be the nearest.
  const wood = () =>
    Promise.all([
      drawn('wood.png', 800, 400, box(0, 0, 800, 400, '#cfd')),
      ...plane('front', 500, '#9c9'),
      ...plane('mid', 150, '#020'),
    ]);

  test('has its planes in the order of their words, and its canopies at the top', async () => {
    const arranged = arrange(await wood());
    const planes = namesOf(arranged).map((name) => name.split(/[_.]/)[1]);
    expect(planes.filter((name, index) => name !== planes[index - 1])).toEqual([
      'png',
      'mid',
      'front',
    ]);
    expect(propsOf(arranged, 'wood_mid_top.png')).toMatchObject({ top: 0, repeat: 'x' });
  });

  test('has each trunk on its stump, at the depth of its bands', async () => {
    const arranged = arrange(await wood());
    const [canopy, trunk] = ['top', 'tree'].map((part) =>
      propsOf(arranged, `wood_front_${part}.png`),
    );
    expect(trunk).toMatchObject({ fit: 'contain', top: canopy.height, depth: canopy.depth });
    expect(Math.abs((trunk.left * 200) / canopy.height - 500)).toBeLessThan(6);
  });

  test('keeps its canopy in view on a wide screen, where open sky would be cropped', async () => {
    const pictures = await wood();
    const open = pictures.filter(({ asset }) => !asset.name.includes('top'));
    expect([arrange(pictures).focus, arrange(open).focus]).toEqual(['50% 50%', '50% 100%']);
  });

  test('a trunk with nothing to join is an object, as tall as the picture', async () => {
    const [back, , , trunk] = await wood();
    const { repeat, fit, top, height } = propsOf(arrange([back, trunk]), 'wood_front_tree.png');
    expect([repeat, fit, top, height]).toEqual([undefined, 'contain', 0, 1080]);
  });
});

describe('pixel art', () => {
  test.each([1, 5])('is found at %i times its size', async (zoom) => {
    const arranged = arrange(await readAll(pixelSheets(LETTERS, zoom)));
    expect(namesOf(arranged)).toEqual(LETTERS);
    expect(arranged.layers.map(({ props }) => props.pixelated)).toEqual(Array(5).fill(true));
  });

  test('is not found in small flat art, a gradient, or large art with hard edges', async () => {
    const hard = `<g shape-rendering="crispEdges">${paintingLayers(1280, 720)[1]}</g>`;
    const pictures = [...dusk, await drawn('hard', 1280, 720, hard)];
    expect(pictures.map((picture) => picture.isPixelArt)).toEqual(Array(6).fill(false));
  });
});
