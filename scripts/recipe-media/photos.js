// Takes the recipes' "photos" of the package's own scenes. Run: node scripts/recipe-media/photos.js
import { writeFileSync } from 'node:fs';
import { bundle } from '../bundle.js';
import { launchChromium } from '../chromium.js';
import { pageHtml, serveFiles } from '../serve-files.js';

const PHOTOS = {
  peaks: 'MountainDusk',
  forest: 'MistyForest',
  coast: 'OceanDay',
  dunes: 'DesertDunes',
  cabin: 'WinterNight',
  city: 'NightCity',
};

const PAGE = `
  import { createElement } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  import * as scenery from 'react-parallax-scene/scenery';
  const root = createRoot(document.getElementById('root'));
  window.show = (name) =>
    flushSync(() => root.render(createElement(scenery[name], { height: '100vh', reducedMotion: 'always' })));`;

const server = await serveFiles();
server.files.set('/index.html', pageHtml(server.addBundle(await bundle(PAGE))));
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1200 } });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${server.origin}/index.html`);
  for (const [name, scene] of Object.entries(PHOTOS)) {
    await page.evaluate((each) => window.show(each), scene);
    await page.waitForTimeout(1000);
    const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 86 });
    const file = new URL(`../../stories/recipes/art/${name}.webp`, import.meta.url);
    writeFileSync(file, data, 'base64');
  }
} finally {
  await browser.close();
  server.close();
}
