import { setTimeout as sleep } from 'node:timers/promises';
import { photograph } from '../harness/art.js';
import { table, verdict } from '../harness/report.js';
import { alternate, median, spread } from '../harness/rounds.js';
import { pageFile } from '../harness/site.js';

/** 1.6 Mbit/s, with 150 ms for a round trip. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 9e4 };
/** "As early" allows about two frames. */
const TARGET = 1.03;
const PAGES = {
  '`<img fetchpriority="high">`': 'served/photo-plain.jsx',
  '**`<ParallaxBackground priority>`**': 'served/photo-parallax.jsx',
};

async function throttle({ devtools }) {
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
}

const largestPaint = () =>
  new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(list.getEntries().at(-1).toJSON())).observe({
      type: 'largest-contentful-paint',
      buffered: true,
    }),
  );

async function measureLoad({ page }) {
  await page.evaluate(() => window.hydrate(true));
  await sleep(200);
  const { url, startTime } = await page.evaluate(largestPaint);
  if (!url.endsWith('/photo.jpg')) throw new Error('The largest paint is not the photo.');
  const shift = await page.evaluate(() => window.shifts.reduce((sum, { value }) => sum + value, 0));
  return { paint: startTime, shift };
}

export async function lcp(bench) {
  bench.site.files.set('/photo.jpg', await photograph());
  const cases = [];
  for (const [name, file] of Object.entries(PAGES)) {
    cases.push({ name, url: await bench.site.serverRenderedUrl(pageFile(file), 'Photo') });
  }
  const samples = await alternate(cases, bench.rounds(3), ({ url }) =>
    bench.visit(url, measureLoad, { before: throttle }),
  );
  const [plain] = samples.values();
  return table(
    [...samples].map(([{ name }, own]) => {
      const ratio = median(own, 'paint') / median(plain, 'paint');
      const shift = Math.max(...own.map((sample) => sample.shift));
      return {
        Photo: name,
        'LCP, ms': spread(own, 'paint'),
        'Layout shift': Number(shift.toPrecision(2)),
        Ratio: own === plain ? '' : ratio.toFixed(2),
        Target: own === plain ? '' : `≤ ${TARGET}, no shift: ${verdict(ratio <= TARGET && !shift)}`,
      };
    }),
  );
}
