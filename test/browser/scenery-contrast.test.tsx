import fc from 'fast-check';
import { paletteFrom } from 'react-parallax-scene/scenery';
import { expect, test } from 'vitest';
import { contrast, luminance } from '../support/contrast.js';
import { SCENES } from '../support/scenery.js';
import { byId, frames, pixelsOf, show } from './support/index.js';

const TIMES = ['dawn', 'day', 'dusk', 'night'];
const channel = fc.noBias(fc.integer({ min: 0, max: 255 }));
const BRANDS = [
  ...'#ff0 #000 #fff #808080 #39ff14 #f0f #00f #0ff #f00'.split(' '),
  ...fc
    .sample(fc.tuple(channel, channel, channel), { seed: 1, numRuns: 200 })
    .map((rgb) => `rgb(${rgb})`),
];

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
function luminanceOf(color) {
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  return luminance([...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3));
}

/** For each colour of the palette, the brand that brings it nearest to the text or furthest past it. */
function hardestBrands(time) {
  const isTextLight = time === 'dusk' || time === 'night';
  const tones = BRANDS.map((brand) =>
    Object.values(paletteFrom(brand, { time })).flat().map(luminanceOf),
  );
  return tones[0].map((_, role) => {
    const isText = role === tones[0].length - 1;
    const values = tones.map((each) => each[role]);
    return BRANDS[values.indexOf((isTextLight === isText ? Math.min : Math.max)(...values))];
  });
}

// Painting all the brands in every scene takes minutes. This palette is worse than any of theirs.
function worstPalette(time) {
  const colors = hardestBrands(time).map(
    (brand, role) => Object.values(paletteFrom(brand, { time })).flat()[role],
  );
  const { sky, ...others } = paletteFrom('#000');
  return {
    sky: colors.splice(0, sky.length),
    ...Object.fromEntries(Object.keys(others).map((name, at) => [name, colors[at]])),
  };
}

const PALETTES = [['its own', undefined], ...TIMES.map((time) => [time, worstPalette(time)])];
const SHAPES = [
  { width: 480, height: 300, headline: 0.6 },
  { width: 140, height: 300, headline: 0.9 },
];

test.each(SCENES)(
  '%s keeps 4.5:1 behind the headline, for 209 brands at every time',
  async (_, Scene) => {
    const scenes = (palette) => (
      <div style={{ display: 'flex' }}>
        {SHAPES.map(({ width, height, headline }, index) => (
          <Scene
            key={width}
            data-testid={`scene${index}`}
            paused
            height={height}
            style={{ width }}
            palette={palette}
          >
            <div
              data-testid={`headline${index}`}
              style={{ width: width * headline, height: height * 0.14 }}
            />
          </Scene>
        ))}
      </div>
    );
    const { rerender } = await show(scenes());
    for (const [name, palette] of PALETTES) {
      rerender(scenes(palette));
      await frames(2);
      for (const index of SHAPES.keys()) {
        const headline = byId(`headline${index}`);
        const text = luminanceOf(getComputedStyle(headline).color);
        const { width, height, count } = await pixelsOf(headline);
        const faint = count((...rgb) => contrast(luminance(rgb), text) < 4.5);
        // What is left are single stars and snowflakes.
        expect.soft(faint / (width * height), `${name}, shape ${index}`).toBeLessThan(0.01);
      }
    }
  },
);
