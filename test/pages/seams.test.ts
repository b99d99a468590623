import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { swatch } from '../support/images.js';
import { serve } from './support/site.js';
import { frames, hydrated, pixelsOf } from './support/tabs.js';

// Translucent, so that an overlap shows as well as a gap.
const tile = (width, height = 37) => swatch('#00f8', width, height);
const RINGS = [
  { src: tile(113) },
  { src: tile(113), mirror: true },
  { tiles: [tile(300), tile(517), tile(203), tile(401)] },
  { tiles: [tile(211).src, tile(353).src], mirror: true },
  { tiles: [tile(16), tile(11)] },
  { src: tile(23), mirror: true },
  { tiles: Array.from({ length: 60 }, () => ({ ...tile(1), width: 97, height: 37 })) },
  { src: tile(61, 13), repeat: 'both', tileSize: 9.3 },
];
const BAND = 30;
const layers = RINGS.map((ring, index) => ({
  repeat: 'x',
  top: index * BAND,
  height: BAND,
  ...ring,
}));
const height = layers.length * BAND;

let site;
beforeAll(async () => {
  site = await serve(new URL('fixtures/scene.tsx', import.meta.url));
});
afterAll(() => site.close());

/** The rings in which some pixel differs from the rest. */
function ringsWithSeams({ data, width }, scale) {
  return RINGS.map((_, index) => index).filter((index) => {
    const top = Math.ceil((index * BAND + 2) * scale);
    const bottom = Math.floor(((index + 1) * BAND - 2) * scale);
    for (let y = top; y < bottom; y++) {
      for (let x = 0; x < width - 2; x++) {
        if (Math.abs(data[(y * width + x) * 4] - 0x77) > 8) return true;
      }
    }
    return false;
  });
}

/**
 * Past 8192 device pixels Chromium can leave a line between its own raster tiles, in a plain div too,
 * when the offset is within 0.001 of half a pixel. A moving ring has left that place by a second look.
 */
async function lastingSeams(page, scale) {
  const look = async () => ringsWithSeams(await pixelsOf(page), scale);
  const first = await look();
  return first.length ? (await look()).filter((ring) => first.includes(ring)) : [];
}

test.for([1, 1.25, 1.5, 2, 2.625])(
  'no gap or seam at device scale %s',
  { timeout: 240_000 },
  async (scale, { onTestFinished }) => {
    const browser = await launchChromium(`--force-device-scale-factor=${scale}`);
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ deviceScaleFactor: scale });
    for (const [width, dir] of [
      [375, 'ltr'],
      [375, 'rtl'],
      [1441, 'ltr'],
      [5120, 'ltr'],
      [5120, 'rtl'],
    ]) {
      await page.setViewportSize({ width, height });
      await page.goto(site.url('Scene', { scene: { height, scroll: false }, layers }, { dir }));
      await hydrated(page);
      await page.addStyleTag({ content: 'button{display:none!important}' });
      const moves = [
        () => {},
        () => window.camera.moveTo({ x: 1234.37, y: 5.4 }),
        () => window.camera.setVelocity({ x: -47, y: 3 }),
      ];
      for (const [move, apply] of moves.entries()) {
        await page.evaluate(apply);
        await frames(page);
        const seams = await lastingSeams(page, scale);
        expect.soft(seams, `${width} px, ${dir}, move ${move}`).toEqual([]);
      }
    }
  },
);
