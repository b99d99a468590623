// Makes docs/hero.webp, the README's picture, by posing a real scene frame by frame.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { build, preview } from 'vite';
import { aliases } from '../aliases.js';
import { launchChromium } from '../chromium.js';
import { animate } from './animate.js';

const SIZE = { width: 880, height: 400 };
const FRAMES = 80;
const FRAME_MILLISECONDS = 50;

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const config = {
  configFile: false,
  logLevel: 'error',
  root: path('.'),
  resolve: { alias: aliases },
  oxc: { jsx: { development: false } },
  build: { outDir: path('../../node_modules/.cache/hero'), emptyOutDir: true },
  preview: { host: '127.0.0.1', port: 0 },
};
await build(config);
const server = await preview(config);
const browser = await launchChromium();

const frames = [];
try {
  // At twice the size, so that slow layers move by less than a pixel of the picture.
  const page = await browser.newPage({
    viewport: { width: SIZE.width * 2, height: SIZE.height * 2 },
  });
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForFunction('window.pose');
  for (let frame = 0; frame < FRAMES; frame++) {
    await page.evaluate(`pose(${frame / FRAMES})`);
    frames.push(
      await sharp(await page.screenshot())
        .resize(SIZE)
        .removeAlpha()
        .webp({ quality: 72, effort: 6, smartSubsample: true })
        .toBuffer(),
    );
  }
} finally {
  await browser.close();
  await server.close();
}

const picture = animate(frames, SIZE, FRAME_MILLISECONDS);
writeFileSync(path('../../docs/hero.webp'), picture);
console.log(`docs/hero.webp: ${FRAMES} frames, ${Math.round(picture.length / 1000)} kB`);
