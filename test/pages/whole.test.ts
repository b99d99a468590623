// What only a whole page shows: before hydration, on a phone, in print and under a policy.
import { expect, test } from 'vitest';
import { frames, hydrate, pixelsOf, siteInChromium } from './support/tabs.js';

const fetched = [];
function route({ url }, response) {
  if (url.startsWith('/WithNonce'))
    response.setHeader(
      'content-security-policy',
      "style-src 'nonce-first'; style-src-attr 'unsafe-inline'",
    );
  if (!/^\/(far-|tile)/.test(url)) return false;
  if (url.startsWith('/far-')) fetched.push(url);
  return response
    .writeHead(200, { 'content-type': 'image/svg+xml' })
    .end(
      '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="50"><rect width="200" height="50" fill="#0f0"/></svg>',
    );
}
const chromium = siteInChromium(new URL('fixtures/whole.tsx', import.meta.url), { route });
const wait = { query: { wait: true } };

const boxOf = (page, selector) =>
  page.$eval(selector, (each) => each.getBoundingClientRect().toJSON());
const progressOf = (page) => page.$eval('#clock', (each) => +getComputedStyle(each).opacity);
const scrollTo = (page, top) =>
  page.evaluate((y) => window.scrollTo(0, y), top).then(() => frames(page));

test('a stored pause holds before hydration, and Play ends it', async () => {
  const before = (tab) =>
    tab.addInitScript(() => localStorage.setItem('</script>', '{"version":1,"paused":true}'));
  const page = await chromium.open('Story', { persist: '</script>' }, { ...wait, before });
  const places = async () => [await boxOf(page, '#slide0'), await boxOf(page, '#slide1')];
  const early = await places();
  expect([early[1].x, early[1].y >= early[0].bottom]).toEqual([0, true]);
  await hydrate(page);
  expect(await places()).toEqual(early);
  await page.evaluate(() => {
    localStorage.setItem('</script>', '{"version":1,"paused":false}');
    dispatchEvent(new StorageEvent('storage', { key: '</script>' }));
  });
  await expect.poll(async () => (await boxOf(page, '#slide1')).x).toBe(900);
  expect(page.messages).toEqual([]);
});

test("a story stays pinned while a dialog locks the body's scroll", async () => {
  const css = 'html,body{overflow-x:clip}body[data-scroll-locked]{overflow:hidden!important}';
  const page = await chromium.open('Story', { css });
  await scrollTo(page, 1800);
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.body.toggleAttribute('data-scroll-locked'));
  await frames(page, 1);
  expect([(await boxOf(page, '#story')).y, await progressOf(page)]).toEqual([
    0,
    expect.closeTo(0.5),
  ]);
});

test('a wrapper that a story had to clip can still come to scroll', async () => {
  const css = '#root{overflow:hidden auto}@media(max-width:500px){#root{height:100vh}}';
  const page = await chromium.open('Story', { css });
  await expect
    .poll(() => page.$eval('#root', (root) => getComputedStyle(root).overflow))
    .toBe('clip');
  await page.setViewportSize({ width: 400, height: 600 });
  await expect
    .poll(() => page.$eval('#root', (root) => (root.scrollTo(0, 1200), root.scrollTop)))
    .toBe(1200);
  await expect.poll(() => progressOf(page)).toBeCloseTo(0.5);
});

test("turning a phone keeps the reader's progress through a story", async () => {
  const page = await chromium.open('Story', {}, { viewport: { width: 400, height: 800 } });
  await page.waitForLoadState('networkidle');
  await scrollTo(page, 600 + 800);
  for (const [width, height] of [
    [800, 400],
    [400, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await frames(page);
    await expect.poll(() => progressOf(page)).toBeCloseTo(0.5);
  }
});

test('a phone cannot scroll sideways to an entrance, and a scroll lock still locks', async () => {
  const page = await chromium.open(
    'Sideways',
    {},
    { viewport: { width: 375, height: 600 }, isMobile: true },
  );
  await expect
    .poll(() => page.evaluate(() => [innerWidth, document.documentElement.scrollWidth]))
    .toEqual([375, 375]);
  await page.addStyleTag({ content: 'body:has(dialog[open]){overflow:hidden}' });
  await page.evaluate(() =>
    document.body.appendChild(document.createElement('dialog')).showModal(),
  );
  await frames(page);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).overflow)).toBe(
    'visible',
  );
});

test('an align in a breakpoint is right before hydration', async () => {
  const page = await chromium.open('Aligned', {}, wait);
  expect(await boxOf(page, '#box')).toMatchObject({ x: 750, y: 150 });
});

test.each([{}, { mirror: true }])('so is that of a repeated picture (%o)', async (ring) => {
  const page = await chromium.open('AlignedRing', ring, wait);
  await page.waitForLoadState('networkidle');
  const { data, width } = await pixelsOf(page);
  const greenAt = (y) => data[(y * width + 300) * 4 + 1];
  expect([25, 145, 155, 195].map(greenAt)).toEqual([0, 0, 255, 255]);
});

test('a browser with no :has() still shows a strip', async () => {
  const page = await chromium.newTab();
  const html = await (await fetch(chromium.site.url('Strip'))).text();
  await page.setContent(html.replace(/<script.*/s, '').replaceAll(':has(', ':unknown('));
  expect((await boxOf(page, '#strip')).height).toBe(40);
});

test('rings far down the page are printed', async () => {
  const page = await chromium.open('FarRings');
  await page.waitForLoadState('networkidle');
  expect(fetched).toEqual([]);
  const pdf = await page.pdf();
  expect([pdf.length > 0, new Set(fetched).size]).toEqual([true, 3]);
});

test('where autoplay is refused the button says Play, and one press starts the video', async () => {
  const before = (tab) =>
    tab.addInitScript(() => {
      HTMLMediaElement.prototype.play = async function () {
        if (window.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
        window.plays = (window.plays ?? 0) + 1;
        this.dispatchEvent(new Event('playing'));
      };
    });
  const page = await chromium.open('Video', {}, { before });
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  expect(await page.evaluate(() => window.plays)).toBe(1);
});

test("under a config's nonce each sheet is sent once, outside the content, and a new nonce changes nothing", async () => {
  const html = await (await fetch(chromium.site.url('WithNonce'))).text();
  expect(html.split('.rps-copy{position').length - 1).toBe(1);
  expect(html).toMatch(/>Heading(<!-- -->)?<\/h2>/);
  const page = await chromium.open('WithNonce');
  await page.evaluate(() => window.navigate());
  await frames(page);
  await page.evaluate(() => window.scrollTo(0, 1e5));
  await expect
    .poll(async () => [(await boxOf(page, 'h2')).x, (await boxOf(page, 'h3')).x])
    .toEqual([900, 800]);
  await scrollTo(page, 0);
  expect((await pixelsOf(page)).at(400, 50)[2]).toBeGreaterThan(100);
  expect(page.messages).toEqual([]);
});

test('a ring of bare URLs is not laid out again for each image that loads', async () => {
  const page = await chromium.open(
    'LongRing',
    { length: 150 },
    {
      before: (tab) =>
        tab.addInitScript(() => {
          const { getComputedStyle } = window;
          window.reads = 0;
          window.getComputedStyle = (element, pseudo) => {
            if (element.matches('.rps-pane')) window.reads++;
            return getComputedStyle(element, pseudo);
          };
        }),
    },
  );
  await page.waitForSelector('[data-ready]');
  expect(await page.evaluate(() => window.reads)).toBeLessThan(75);
});

test('a new tag in the head, as each chunk brings, restyles no scene', async () => {
  const page = await chromium.open('Story', { persist: true }, wait);
  await chromium.browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(() => document.head.append(document.createElement('link')));
  await frames(page);
  const { traceEvents } = JSON.parse(await chromium.browser.stopTracing());
  const restyled = traceEvents.map(
    ({ name, args }) => (name === 'UpdateLayoutTree' && args.elementCount) || 0,
  );
  expect(Math.max(...restyled)).toBeLessThan(5);
});
