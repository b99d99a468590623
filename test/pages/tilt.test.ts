import { describe, expect, test } from 'vitest';
import { artOf, frames, hydrate, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/scene.tsx', import.meta.url), {
  // A name for this same server that is not a secure context.
  args: ['--host-resolver-rules=MAP insecure.test 127.0.0.1'],
  route: ({ url }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    const frame = `<iframe src="${searchParams.get('src')}" allow="${searchParams.get('allow')}">`;
    return (
      pathname === '/frame' &&
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(`<link rel="icon" href="data:,">${frame}</iframe>`)
    );
  },
});

const props = (tilt) => ({ scene: { tilt, sway: 100 }, layers: [{ text: 'Headline' }] });
const statusOf = (page) => page.evaluate(() => document.querySelector('output').textContent);
const swayOf = async (page) => {
  const { x, y } = await artOf(page);
  return [Math.round(x) + 0, Math.round(y) + 0];
};

/** Runs the frame loop's clock four times as fast, so that easing is soon over. */
function hurry() {
  const [now, request] = [performance.now.bind(performance), requestAnimationFrame];
  performance.now = () => now() * 4;
  window.requestAnimationFrame = (callback) => request((time) => callback(time * 4));
}

/** Opens the page on a phone whose sensor is the browser's own override. */
async function openPhone(tilt = true, first = [40, 0], script = () => {}) {
  let session;
  const hold = (beta, gamma) =>
    session.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta, gamma });
  const page = await chromium.open('Tilt', props(tilt), {
    async before(tab) {
      session = await tab.context().newCDPSession(tab);
      await tab.addInitScript(hurry);
      await tab.addInitScript(script);
      await hold(...first);
    },
  });
  await expect.poll(() => statusOf(page)).toBe('active');
  await frames(page, 10);
  return { page, session, hold };
}

const countFrameRequests = (page) =>
  page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 10; frame++) await new Promise(request);
    window.requestAnimationFrame = request;
    return count;
  });

test('neutral is the first pose, lowering an edge sways, and recenter takes a new neutral', async () => {
  const { page, hold } = await openPhone(true, [0, 10]);
  expect(await swayOf(page)).toEqual([0, 0]);
  await hold(0, 23);
  await expect.poll(() => swayOf(page)).toEqual([-50, 0]);
  await page.evaluate(() => window.tilt.recenter());
  await expect.poll(() => swayOf(page)).toEqual([0, 0]);
  await hold(0, -40);
  await expect.poll(() => swayOf(page)).toEqual([100, 0]);
  expect(page.messages).toEqual([]);
});

test.each([
  [90, 'landscapePrimary', -1],
  [270, 'landscapeSecondary', 1],
])('turning the screen to %s° takes a new neutral and new axes', async (angle, type, sign) => {
  const { page, session, hold } = await openPhone();
  await hold(53, 0);
  await expect.poll(() => swayOf(page)).toEqual([0, -50]);
  await hold(0, sign * 40);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 800,
    height: 600,
    deviceScaleFactor: 1,
    mobile: true,
    screenOrientation: { type, angle },
  });
  await expect.poll(() => swayOf(page)).toEqual([0, 0]);
  await hold(0, sign * 40.15);
  await frames(page, 10);
  await hold(-sign * 13, sign * 40.15);
  await expect.poll(() => swayOf(page)).toEqual([-50, 0]);
});

test.each([
  [
    'an iPad, whose screen counts its angle from landscape',
    () => Object.defineProperty(screen.orientation, 'angle', { value: 0 }),
  ],
  ['an iPhone with no `screen.orientation`', () => delete Screen.prototype.orientation],
])('the axes follow %s', async (_, imitate) => {
  const turned = `window.orientation = 90; (${imitate})()`;
  const { page, hold } = await openPhone(true, [0, -40], turned);
  await hold(13, -40);
  await expect.poll(() => swayOf(page)).toEqual([-50, 0]);
});

test('it is continuous through upright, where gamma flips', async () => {
  const { page, hold } = await openPhone(true, [86.84, 71.58]);
  await hold(93.16, -71.58);
  await expect.poll(() => swayOf(page)).toEqual([0, -4]);
});

test('tilt steers, and a phone at rest neither creeps nor keeps the loop awake', async () => {
  const { page, hold } = await openPhone('steer', [0, 0]);
  const cameraX = () => page.evaluate(() => window.camera.x);
  await hold(0, 30);
  await expect.poll(cameraX).toBeGreaterThan(100);
  await hold(0.3, 0.6);
  await frames(page, 10);
  await expect.poll(() => countFrameRequests(page)).toBe(0);
  const x = await cameraX();
  await hold(-0.2, 0.8);
  expect(await countFrameRequests(page)).toBe(0);
  expect(await cameraX()).toBe(x);
});

test('the page has one sensor listener, and none while no tilt scene is visible', async () => {
  const { page, session } = await openPhone();
  async function countListeners() {
    const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId,
    });
    return listeners.filter(({ type }) => type === 'deviceorientation').length;
  }
  expect(await countListeners()).toBe(1);
  await page.evaluate(() => scrollTo(0, 1000));
  await expect.poll(countListeners).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(countListeners).toBe(1);
});

test.each([false, true])(
  'Chromium’s "prompt" shows Enable tilt, and consent starts the sensor (after a tap: %s)',
  async (isActive) => {
    let session;
    const hold = (gamma) =>
      session.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta: 0, gamma });
    async function setPermission(setting) {
      const { browserContextId } = (await session.send('Target.getTargetInfo')).targetInfo;
      const browser = await chromium.browser.newBrowserCDPSession();
      const permission = { name: 'accelerometer' };
      await browser.send('Browser.setPermission', { permission, setting, browserContextId });
    }
    const page = await chromium.open('Tilt', props(true), {
      async before(tab) {
        session = await tab.context().newCDPSession(tab);
        await Promise.all([setPermission('prompt'), hold(0)]);
        await tab.addInitScript(
          (value) => Object.defineProperty(navigator, 'userActivation', { value }),
          { isActive },
        );
      },
    });
    await expect.poll(() => statusOf(page)).toBe('prompt');
    // Consent comes after the tap, as it does in the dialog. Given earlier, it can take the button away.
    await page.exposeFunction('allow', () => setPermission('granted'));
    await page.evaluate(() => {
      const ask = DeviceOrientationEvent.requestPermission.bind(DeviceOrientationEvent);
      DeviceOrientationEvent.requestPermission = () => window.allow().then(ask);
    });
    await page.getByRole('button', { name: 'Enable tilt' }).click();
    await expect.poll(() => statusOf(page)).toBe('active');
    // The first reading is neutral, whenever it comes.
    let gamma = 0;
    await expect.poll(() => hold(gamma++).then(() => swayOf(page))).not.toEqual([0, 0]);
  },
);

describe('without a sensor to read', () => {
  const working = { scene: { tilt: true }, layers: [{ text: 'Logo', drift: -50, gap: 300 }] };
  const withScript = (script, argument) => ({
    before: (page) => page.addInitScript(script, argument),
  });

  async function expectWorkingScene(page, status, frame = page) {
    await expect.poll(() => statusOf(frame)).toBe(status);
    await expect.poll(async () => (await artOf(frame)).x).toBeLessThan(0);
    expect(await frame.content()).not.toContain('Enable tilt');
    expect(page.messages).toEqual([]);
  }

  test('null readings are "unsupported"', async () => {
    await expectWorkingScene(await chromium.open('Tilt', working), 'unsupported');
  });

  test('a browser with no such event is "unsupported"', async () => {
    const options = withScript(() => delete window.DeviceOrientationEvent);
    await expectWorkingScene(await chromium.open('Tilt', working, options), 'unsupported');
  });

  test('the server says "pending", and a desktop whose null reading is late never offers tilt, just after a click', async () => {
    const page = await chromium.open('Tilt', working, { query: { wait: true } });
    expect(await statusOf(page)).toBe('pending');
    await page.evaluate(() =>
      addEventListener('deviceorientation', (event) => event.stopImmediatePropagation()),
    );
    await page.mouse.click(700, 500);
    await hydrate(page);
    await expectWorkingScene(page, 'unsupported');
  });

  test('an insecure page is "insecure"', async () => {
    const page = await chromium.newTab();
    await page.goto(chromium.site.url('Tilt', working).replace('127.0.0.1', 'insecure.test'));
    await expectWorkingScene(page, 'insecure');
  });

  test.each([
    ['', 'denied'],
    ['accelerometer', 'denied'],
    ['gyroscope', 'denied'],
    ['accelerometer; gyroscope; magnetometer', 'unsupported'],
  ])('a cross-origin frame with allow="%s" is "%s"', async (allow, status) => {
    const page = await chromium.newTab();
    const src = chromium.site.url('Tilt', working).replace('127.0.0.1', 'localhost');
    await page.goto(`${chromium.site.origin}/frame?${new URLSearchParams({ src, allow })}`);
    await expectWorkingScene(page, status, page.frames()[1]);
  });

  // As on iOS: no readings, no permission to query, and a rejection outside a tap.
  const waitsForTap = (answer) =>
    withScript((result) => {
      addEventListener('deviceorientation', (event) => event.stopImmediatePropagation());
      navigator.permissions.query = () => Promise.reject(new TypeError('Unknown name'));
      DeviceOrientationEvent.requestPermission = async () => {
        if (window.event?.type !== 'click')
          throw new DOMException('Needs a tap', 'NotAllowedError');
        return result;
      };
    }, answer);

  test.each([
    ['granted', 'active'],
    ['denied', 'denied'],
  ])(
    'a browser that waits for a tap shows Enable tilt until it answers "%s"',
    async (answer, status) => {
      const page = await chromium.open('Tilt', working, waitsForTap(answer));
      await expect.poll(() => statusOf(page)).toBe('prompt');
      await page.getByRole('button', { name: 'Enable tilt' }).click();
      await expectWorkingScene(page, status);
    },
  );

  test.each([
    ['page', 1],
    ['exit', 0],
  ])('a "%s" scene with no tilt has %i Enable tilt for another scene', async (scroll, count) => {
    const page = await chromium.open('Tilt', { scene: { scroll } }, waitsForTap('granted'));
    await expect.poll(() => statusOf(page)).toBe('prompt');
    expect(await page.getByRole('button', { name: 'Enable tilt' }).count()).toBe(count);
  });
});
