import { describe, expect, test } from 'vitest';
import { frames, siteInChromium } from '../pages/support/tabs.js';
import { LAYER, SCENE } from '../support/markup.js';
import { ringDistance } from '../support/ring-distance.js';
// Measured in version 0.1.0, as below: one row for each layer, from the furthest.
import RELEASED from './scenes.json' with { type: 'json' };

const VIEW = { width: 800, height: 500 };
const SCROLLED = 200;

const chromium = siteInChromium(new URL('scenes-page.tsx', import.meta.url));

/** Each layer's box and one copy of its drawing on the page, in one frame, with that frame's time. */
const look = (page) =>
  page.evaluate(async (selector) => {
    await new Promise(requestAnimationFrame);
    const placeOf = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x, y: y + scrollY, width, height };
    };
    return [...document.querySelectorAll(selector)].map((layer) => ({
      box: placeOf(layer),
      art: placeOf(layer.querySelector('svg')),
      time: document.timeline.currentTime / 1000,
    }));
  }, LAYER);

/** How far each layer's art has moved since an earlier look, and in how many seconds. */
const movesSince = async (page, earlier) =>
  (await look(page)).map(({ art, time }, index) => ({
    x: ringDistance(art.x, earlier[index].art.x, art.width),
    y: art.y - earlier[index].art.y,
    seconds: time - earlier[index].time,
  }));

/** Matches the same numbers, each within half a pixel. */
const near = (value) => (Array.isArray(value) ? value.map(near) : expect.closeTo(value, 0));

describe.each(Object.entries(RELEASED))('%s', (name, layers) => {
  const expectAsReleased = (key, measure) =>
    expect.poll(measure, { message: key }).toEqual(layers.map((layer) => near(layer[key])));

  test('keeps the boxes, depths, drift and sway of its layers', async () => {
    const page = await chromium.open('Complete', { name }, { viewport: VIEW });
    const atRest = await look(page);
    await expectAsReleased('box', () => atRest.map(({ box }) => Object.values(box)));
    await expectAsReleased('art', () =>
      atRest.map(({ art }) => [ringDistance(art.x, 0, art.width), art.y, art.width, art.height]),
    );

    await page.evaluate((top) => scrollTo(0, top), SCROLLED);
    await expectAsReleased('scroll', async () =>
      (await movesSince(page, atRest)).map(({ y }) => y),
    );
    await page.evaluate(() => scrollTo(0, 0));

    await page.locator(SCENE).dispatchEvent('click');
    await expectAsReleased('drift', async () => {
      const start = await look(page);
      await frames(page, 10);
      return (await movesSince(page, start)).map(({ x, seconds }) => x / seconds);
    });

    for (const [corner, share] of Object.entries({ swayUpLeft: 0.1, swayDownRight: 0.9 })) {
      await page.mouse.move(VIEW.width * share, VIEW.height * share);
      await expectAsReleased(corner, async () =>
        // Sideways, a layer that drifts has no place to be measured from.
        (await movesSince(page, atRest)).map(({ x, y }, at) => (layers[at].drift ? [y] : [x, y])),
      );
    }
  });
});
