import { describe, expect, test } from 'vitest';
import { drawContours } from '../../src/art/abstract/contours.js';
import { drawGlow } from '../../src/art/abstract/glow.js';
import { drawPaper } from '../../src/art/abstract/paper.js';
import { drawSilk } from '../../src/art/abstract/silk.js';
import { drawCaravan } from '../../src/art/land/caravan.js';
import { drawDunes } from '../../src/art/land/dunes.js';
import { drawSnowfield } from '../../src/art/land/snowfield.js';
import { drawAurora } from '../../src/art/sky/aurora.js';
import { drawNebula } from '../../src/art/space/nebula.js';
import { drawParticles } from '../../src/art/weather/particles.js';
import { drawRain } from '../../src/art/weather/rain.js';
import { drawSnow } from '../../src/art/weather/snow.js';
import { withRelativeMoves } from '../../src/art/toolkit/relative-moves.js';
import { drawBirds } from '../../src/art/sky/birds.js';
import { drawClouds } from '../../src/art/sky/clouds.js';
import { drawForest } from '../../src/art/land/forest.js';
import { withHarbor } from '../../src/art/city/harbor.js';
import { drawHills } from '../../src/art/land/hills.js';
import { markupToImage } from '../../src/art/toolkit/image.js';
import { drawIslands } from '../../src/art/sea/islands.js';
import { drawMist } from '../../src/art/sky/mist.js';
import { drawMountains } from '../../src/art/land/mountains.js';
import { drawPromenade } from '../../src/art/city/promenade.js';
import { drawSkyline } from '../../src/art/city/skyline.js';
import { drawStars } from '../../src/art/sky/stars.js';
import { drawWaves } from '../../src/art/sea/waves.js';

const SEEDS = [1, 2, 3, 4, 5, 6];
const MARGIN = 3;

/** The RGBA values of some parts of a drawing, which may lie just outside its tile. */
async function rasters(art, parts, scale = 1) {
  const markup = `<g transform="scale(${scale})translate(${MARGIN} ${MARGIN})">${art.draw(art.colors)}</g>`;
  const [wide, tall] = [art.width, art.height].map((side) => (side + 2 * MARGIN) * scale);
  const image = new Image();
  image.src = markupToImage(markup, wide, tall).src;
  await image.decode();
  return parts.map(([x, y, width, height]) => {
    const size = [width * scale, height * scale];
    const context = new OffscreenCanvas(...size).getContext('2d', { willReadFrequently: true });
    context.fillStyle = '#f0f';
    context.fillRect(0, 0, ...size);
    context.drawImage(image, -(x + MARGIN) * scale, -(y + MARGIN) * scale);
    return context.getImageData(0, 0, ...size).data;
  });
}

const countPainted = (data) =>
  new Uint32Array(data.buffer).filter((pixel) => pixel !== 0xffff00ff).length;

/** Options that run from 0 to 1 as the seeds go by. */
const sweep = (seed) => (seed - 1) / 5;
const water = { glow: '#d79', deep: '#114', light: '#fd8' };
const cliffs = { rock: '#eda', shade: '#579', grass: '#385', haze: '#cde', white: '#fff' };

const GROUNDS = Object.entries({
  mountains: (seed) => drawMountains({ seed, ruggedness: sweep(seed), snow: sweep(seed) }),
  hills: (seed) => drawHills({ seed, relief: sweep(seed), trees: 1 }),
  forest: (seed) => drawForest({ seed, treeSize: sweep(seed) }),
  waves: (seed) => drawWaves({ seed, swell: sweep(seed) }),
  skyline: (seed) => drawSkyline({ seed, towers: sweep(seed) }),
  harbor: (seed) => withHarbor(drawSkyline({ seed }), seed, water),
  promenade: () => drawPromenade('#001', '#fd8'),
  dunes: (seed) => drawDunes(seed, 5, { lit: ['#fa5', '#d85'], shade: ['#410', '#521'] }),
  caravan: (seed) =>
    drawCaravan(seed, { crest: '#843', foot: '#412', ripple: '#fa5', figures: '#000' }),
  snowfield: (seed) =>
    drawSnowfield(seed, seed % 2 === 0, {
      snow: '#fff',
      shade: '#79c',
      trees: '#013',
      lamp: '#fc6',
    }),
  paper: (seed) => drawPaper({ seed, order: 0, sheets: ['#fda', '#385'], shadow: '#000' }),
});
const FLOATING = Object.entries({
  islands: (seed) => drawIslands(seed, cliffs, '#036'),
  mist: (seed) => drawMist(seed, '#fff'),
  aurora: (seed) => drawAurora({ seed, intensity: 1 }),
  glow: (seed) => drawGlow({ seed }),
  silk: (seed) => drawSilk(seed, ['#0f0', '#00f'], '#fff'),
  nebula: (seed) =>
    drawNebula(seed, { veil: '#00f', gas: '#0f0', core: '#ff0', dust: '#000', stars: '#fff' }),
});
const PLANES = Object.entries({
  snow: (seed) => drawSnow({ seed, density: 1 }),
  rain: (seed) => drawRain({ seed, density: 1, wind: 1 }),
  confetti: (seed) => drawParticles({ seed, density: 1, variant: 'confetti' }),
  'height lines': (seed) => drawContours({ seed, filled: seed % 2 === 0 }),
  'flow lines': (seed) => drawContours({ seed, filled: seed % 2 === 0, variant: 'flow' }),
});

// Drawings run on a little past their edges. Where both sides agree, so do height and slope.
test.each([...GROUNDS, ...FLOATING])(
  '%s: the wrap shows the same on both sides',
  async (_, draw) => {
    for (const seed of SEEDS) {
      const art = draw(seed);
      const strips = [0, art.width].map((edge) => [edge - 3, 0, 6, art.height]);
      const [left, right] = await rasters(art, strips, 2);
      expect(countPainted(left)).toBeGreaterThan(0);
      const differences = left.filter((value, index) => Math.abs(value - right[index]) > 64);
      expect(differences.length, `seed ${seed}`).toBe(0);
    }
  },
);

test.each(PLANES)('%s: both wraps show the same on both sides', async (_, draw) => {
  for (const seed of [1, 2]) {
    const art = draw(seed);
    const { width, height } = art;
    const wraps = [
      [0, width].map((edge) => [edge - 3, 0, 6, height]),
      [0, height].map((edge) => [0, edge - 3, width, 6]),
    ];
    for (const strips of wraps) {
      const [start, end] = await rasters(art, strips);
      expect(countPainted(start)).toBeGreaterThan(0);
      const differences = start.filter((value, index) => Math.abs(value - end[index]) > 64);
      expect(differences.length, `seed ${seed}`).toBe(0);
    }
  }
});

test('relative moves leave a skyline as it was', async () => {
  const art = drawSkyline({ towers: 0.8 });
  const short = withRelativeMoves(art);
  expect(short.draw(art.colors)).not.toBe(art.draw(art.colors));
  const [[before], [after]] = await Promise.all(
    [art, short].map((each) => rasters(each, [[0, 0, art.width, art.height]])),
  );
  expect(before.findIndex((value, index) => value !== after[index])).toBe(-1);
});

test.each(GROUNDS)('%s: the foot is solid, and nothing is cut at the top', async (name, draw) => {
  for (const seed of SEEDS) {
    const art = draw(seed);
    const [foot, above] = await rasters(art, [
      [0, art.height - 1, art.width, 1],
      [0, -2, art.width, 1],
    ]);
    expect(countPainted(foot), `seed ${seed}`).toBe(art.width);
    expect(countPainted(above), `seed ${seed}`).toBe(0);
  }
});

describe.each([
  ['soft clouds', (seed) => drawClouds({ seed, density: sweep(seed) })],
  ['flat clouds', (seed) => drawClouds({ seed, density: sweep(seed), variant: 'flat' })],
  ['wisps', (seed) => drawClouds({ seed, density: sweep(seed), variant: 'wisps' })],
  ['fog', (seed) => drawClouds({ seed, density: sweep(seed), variant: 'fog' })],
  ['stars', (seed) => drawStars({ seed, density: sweep(seed) })],
  ['birds', (seed) => drawBirds(seed, '#000')],
])('%s', (_, draw) => {
  test('none crosses an edge of the tile, so none is cut at the box or the wrap', async () => {
    for (let seed = 1; seed <= 16; seed++) {
      const art = draw(seed);
      const { width, height } = art;
      const outside = [
        [0, -1, width, 1],
        [0, height, width, 1],
        [-1, 0, 1, height],
        [width, 0, 1, height],
      ];
      expect((await rasters(art, outside)).map(countPainted), `seed ${seed}`).toEqual([0, 0, 0, 0]);
    }
    const art = draw(1);
    const [inside] = await rasters(art, [[0, 0, 1000, art.height]]);
    expect(countPainted(inside)).toBeGreaterThan(50);
  });
});
