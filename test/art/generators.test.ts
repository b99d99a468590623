import fc from 'fast-check';
import * as scenery from 'react-parallax-scene/scenery';
import { describe, expect, test } from 'vitest';
import { COLOR_OPTIONS, FRACTIONS, fingerprint, GENERATORS } from './support.js';

const RUNS = { seed: 1, numRuns: 20 };
const GENERATOR = Object.fromEntries(GENERATORS);

describe.each(GENERATORS)('%s()', (name, generate) => {
  test('a seed always gives the same picture, and another seed another', () => {
    fc.assert(
      fc.property(fc.double({ min: -1e9, max: 1e9, noNaN: true }), (seed) => {
        const { svg } = generate({ seed });
        expect(generate({ seed: seed + 1 }).svg).not.toBe(svg);
        expect(generate({ seed }).svg).toBe(svg);
      }),
      RUNS,
    );
    expect(generate()).toEqual(generate({ seed: 1 }));
  });

  test('any shape options give a bounded drawing whose references all lead somewhere', () => {
    const fraction = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1 }));
    const shape = Object.fromEntries(FRACTIONS[name].map((option) => [option, fraction]));
    fc.assert(
      fc.property(fc.record({ seed: fc.integer(), ...shape }), (options) => {
        const { svg } = generate(options);
        expect(svg).not.toMatch(/NaN|Infinity|undefined|@/);
        expect(svg.length).toBeLessThan(50_000);
        const ids = svg.match(/(?<= id=")\w+/g) ?? [];
        expect(new Set(ids).size).toBe(ids.length);
        expect(ids).toEqual(expect.arrayContaining(svg.match(/(?<=(url\(|href=")#)\w+/g) ?? []));
      }),
      RUNS,
    );
  });

  test.each(FRACTIONS[name])('%s changes the picture, and is held to 0 to 1', (option) => {
    const draw = (value) => generate({ [option]: value }).svg;
    expect(draw(0)).not.toBe(draw(1));
    expect(draw(1e12)).toBe(draw(1));
    expect(draw(-5)).toBe(draw(0));
    for (const bad of [NaN, Infinity, '0.2', null]) expect(draw(bad)).toBe(generate().svg);
  });

  test.each(COLOR_OPTIONS[name])('%s takes any CSS colour, and nothing else', (option) => {
    const draw = (value) => generate({ [option]: value }).svg;
    for (const color of ['var(--ink, #123)', 'currentColor', 'oklch(70% 0.1 200 / 50%)']) {
      expect(draw(color)).toContain(color);
    }
    const markup = ['"/><script>alert(1)</script>', "red' onload='x", 'url(/a.png)', 'red;', '@'];
    for (const bad of [...markup, '', 'a'.repeat(2000), 5, {}]) {
      expect(draw(bad)).toBe(generate().svg);
    }
  });

  test('its URL holds the document, and uses no filter', () => {
    const { src, svg, width, height } = generate();
    expect(decodeURIComponent(src)).toBe(`data:image/svg+xml,${svg}`);
    expect(src).not.toMatch(/["'()#\s]/);
    expect(svg).toContain(`viewBox="0 0 ${width} ${height}"`);
    expect(svg).not.toContain('filter');
  });
});

test('a sky takes at most 16 colours', () => {
  const { svg } = scenery.sky({ orb: false, colors: Array(1e6).fill('teal') });
  expect(svg.match(/teal/g)).toHaveLength(16);
});

test('a sky whose orb has no size has no orb', () => {
  expect(scenery.sky({ orbSize: 0 }).svg).toBe(scenery.sky({ orb: false }).svg);
});

test.each(['contours', 'glow', 'particles', 'shapes'])(
  '%s() uses a list of colours, less the bad ones',
  (name) => {
    const { svg } = GENERATOR[name]({ colors: ['teal', '"><b>', 'var(--ink)'] });
    expect(svg).toContain('teal');
    expect(svg).toContain('var(--ink)');
    expect(svg).not.toContain('<b>');
    expect(GENERATOR[name]({ colors: 'teal' })).toEqual(GENERATOR[name]());
  },
);

test.each([
  ['clouds', ['soft', 'flat', 'wisps', 'fog']],
  ['contours', ['height', 'flow']],
  ['particles', ['dust', 'fireflies', 'bubbles', 'embers', 'petals', 'confetti']],
])(
  'each variant of %s() has its own picture, and an unknown one gives the first',
  (name, variants) => {
    const draw = (variant) => GENERATOR[name]({ variant }).svg;
    expect(new Set(variants.map(draw)).size).toBe(variants.length);
    expect(draw('constructor')).toBe(draw(variants[0]));
  },
);

test('shapes never overlap, stay in their box, and can leave the middle clear', () => {
  const options = fc.record({
    seed: fc.integer(),
    density: fc.double({ min: 0, max: 1, noNaN: true }),
    clearMiddle: fc.boolean(),
  });
  const meet = (a, b) =>
    [0, 1].every((axis) => a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2]);
  fc.assert(
    fc.property(options, (given) => {
      const boxes = [
        ...scenery
          .shapes(given)
          .svg.matchAll(/<svg x="(.+?)%" y="(.+?)%" width="(.+?)%" height="(.+?)%"/g),
      ].map((match) => match.slice(1).map(Number));
      expect(boxes.length).toBeGreaterThan(4);
      for (const box of boxes) {
        expect(boxes.filter((other) => meet(box, other))).toEqual([box]);
        expect(Math.max(box[0] + box[2], box[1] + box[3])).toBeLessThan(100);
        if (given.clearMiddle)
          expect(meet(box, [17, 20, 66, 60]) || meet(box, [0, 40, 100, 20])).toBe(false);
      }
    }),
    RUNS,
  );
});

test('snow falls on the same mountains', () => {
  const shapes = (snow) => scenery.mountains({ snow }).svg.match(/ d="[^"]+"/g);
  expect(shapes(1)).toEqual(expect.arrayContaining(shapes(0)));
});

test('the pictures of released seeds do not change', () => {
  const pictures = {
    ...Object.fromEntries(GENERATORS),
    'flat clouds': ({ seed }) => scenery.clouds({ seed, variant: 'flat' }),
    wisps: ({ seed }) => scenery.clouds({ seed, variant: 'wisps' }),
    moon: ({ seed }) => scenery.sky({ seed, orb: 'moon' }),
    'snowy mountains': ({ seed }) => scenery.mountains({ seed, snow: 0.6 }),
  };
  const prints = Object.entries(pictures).map(
    ([name, draw]) => `${name}: ${fingerprint([1, 7, 2024].map((seed) => draw({ seed }).svg))}`,
  );
  expect(prints).toMatchInlineSnapshot(`
    [
      "clouds: 58409be26a49",
      "sky: 5a084553bd1a",
      "stars: 860d608fb1c3",
      "mountains: 414ede2daf4f",
      "hills: a77ba42e4c0f",
      "forest: 1a0fc033901e",
      "waves: 21d45093697f",
      "skyline: b11c842b051e",
      "aurora: 0b46f617732c",
      "contours: 9ac70e257b07",
      "glow: 33412a108c67",
      "particles: 75b2a3fa80cc",
      "rain: aed21d73dc1f",
      "shapes: 2706dc6a4949",
      "snow: 24aef66c3fbf",
      "flat clouds: b9d535704403",
      "wisps: 8416139225c0",
      "moon: 47fff8475ad6",
      "snowy mountains: 3bd804facaac",
    ]
  `);
});
