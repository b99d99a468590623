// Compares the pixels of the working tree with a commit's: `npm run compare -- [commit]`.
// Both draw that commit's stories, so a difference is the package's and not a story's.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { ROOT } from '../aliases.js';
import { bundle } from '../bundle.js';
import { checkOut, RELEASE } from '../check-out.js';
import { launchChromium } from '../chromium.js';
import { pageHtml, serveFiles } from '../serve-files.js';

const EXAMPLES = {
  LandingPage: 'landing',
  Hero: 'examples/hero',
  EndlessStrip: 'examples/endless-strip',
  LoopingRooms: 'examples/looping-rooms',
  SpaceFlight: 'examples/space-flight',
  TiltForest: 'examples/tilt-forest',
};
const PAGES = [...Object.keys(EXAMPLES), 'MountainDusk', 'MistyForest', 'OceanDay', 'NightCity'];
const VIEWS = [
  { width: 375, height: 667 },
  { width: 1440, height: 900 },
];
/** A channel may be off by this much, and this share of the pixels by more, as edges are smoothed. */
const TOLERANCE = { channel: 8, share: 0.0005 };
const PICTURES = join(ROOT, 'node_modules/.cache/compare');

async function serveSide(stories, root) {
  const imports = Object.entries(EXAMPLES).map(
    ([name, folder]) =>
      `import { ${name} } from ${JSON.stringify(join(stories, folder, `${name}.tsx`))};`,
  );
  const output = await bundle(
    `${imports.join('')}
    import { mount } from ${JSON.stringify(join(ROOT, 'scripts/compare/mount.jsx'))};
    mount({ ${Object.keys(EXAMPLES)} });`,
    { root },
  );
  const site = await serveFiles();
  site.files.set('/index.html', pageHtml(site.addBundle(output)));
  return site;
}

/** Pauses every scene from its first frame, whatever its props: no time passes for script or animations. */
function stopClocks() {
  performance.now = () => 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => callback(0));
  Object.defineProperty(document.timeline, 'currentTime', { value: 0 });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...options) {
    const animation = animate.apply(this, options);
    if (animation.timeline !== document.timeline) return animation;
    animation.pause();
    // Either of these would set it going.
    return Object.defineProperties(animation, {
      play: { value() {} },
      startTime: {
        get: () => -animation.currentTime / animation.playbackRate,
        set(time) {
          animation.currentTime = -time * animation.playbackRate;
        },
      },
    });
  };
}

async function settle() {
  for (let pass = 0; pass < 2; pass++) {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    for (const image of document.images) image.loading = 'eager';
    await Promise.allSettled([...document.images].map((image) => image.decode()));
  }
  for (const loop of document.getAnimations()) {
    if (loop instanceof CSSAnimation && loop.timeline === document.timeline) {
      loop.pause();
      loop.currentTime = 0;
    }
  }
}

/** Screenshots by scroll position: at rest, then a little scrolled, then each further view of a long page. */
async function photograph(browser, site, name, viewport) {
  const page = await browser.newPage({ viewport });
  page.on('pageerror', (error) => console.error(`${name}: ${error.message}`));
  await page.addInitScript(stopClocks);
  await page.goto(`${site.origin}/index.html?page=${name}`, { waitUntil: 'networkidle' });
  await page.evaluate(settle);
  const views = await page.evaluate(() => document.body.scrollHeight / innerHeight - 1);
  const pictures = new Map();
  for (let step = -1; step + 0.4 < views; step++) {
    const top = Math.round(Math.max(step + 0.4, 0) * viewport.height);
    await page.evaluate((y) => scrollTo({ top: y, behavior: 'instant' }), top);
    await page.evaluate(settle);
    pictures.set(top, await page.screenshot({ timeout: 120_000 }));
  }
  await page.close();
  return pictures;
}

/** Whether a channel lies outside all that the other picture has within a pixel of it. Layout rounds where a transform does not. */
function isOff(own, other, at) {
  const row = other.width * 4;
  const near = [-row, 0, row].flatMap((y) =>
    [-4, 0, 4].map((x) => other.data[at + y + x] ?? other.data[at]),
  );
  const value = own.data[at];
  return (
    value < Math.min(...near) - TOLERANCE.channel || value > Math.max(...near) + TOLERANCE.channel
  );
}

/** The share of pixels that differ, and a picture with them in red. */
function difference(before, after) {
  const [a, b, marked] = [before, after, before].map((png) => PNG.sync.read(png));
  const differs = (at) => a.data[at] !== b.data[at] && (isOff(a, b, at) || isOff(b, a, at));
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if (!differs(at) && !differs(at + 1) && !differs(at + 2)) continue;
    count++;
    marked.data.set([255, 0, 0], at);
  }
  return { share: count / (a.width * a.height), marked };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { page: { type: 'string', multiple: true, default: PAGES } },
});
const unknown = values.page.find((name) => !PAGES.includes(name));
if (unknown) throw new Error(`There is no page "${unknown}". Use one of: ${PAGES.join(', ')}.`);
const [commit = RELEASE] = positionals;
const earlier = checkOut(commit);
const stories = join(earlier, 'stories');
const sites = [await serveSide(stories, earlier), await serveSide(stories, ROOT)];
const browser = await launchChromium();
rmSync(PICTURES, { recursive: true, force: true });
mkdirSync(PICTURES, { recursive: true });

try {
  for (const name of values.page) {
    for (const view of VIEWS) {
      const [before, after] = await Promise.all(
        sites.map((site) => photograph(browser, site, name, view)),
      );
      for (const top of new Set([...before.keys(), ...after.keys()])) {
        const label = `${name} at ${view.width} px, scrolled ${top}`;
        const { share = 1, marked } =
          before.has(top) && after.has(top) && difference(before.get(top), after.get(top));
        const isSame = share <= TOLERANCE.share;
        console.log(`${isSame ? 'same   ' : 'DIFFERS'} ${(share * 100).toFixed(3)}%  ${label}`);
        if (!isSame) process.exitCode = 1;
        if (isSame || !marked) continue;
        const file = join(PICTURES, `${name}-${view.width}-${top}`);
        writeFileSync(`${file}-before.png`, before.get(top));
        writeFileSync(`${file}-after.png`, after.get(top));
        writeFileSync(`${file}-difference.png`, PNG.sync.write(marked));
      }
    }
  }
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
console.log(process.exitCode ? `The pictures are in ${PICTURES}` : `All as in ${commit}.`);
