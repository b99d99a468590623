import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { DriftingClouds } from '../../../stories/scenery/DriftingClouds.js';
import { COPY } from '../../support/markup.js';
import { movingArt } from '../../support/moving-art.js';
import { frames, placeOf, ringDistance, show } from '../support/index.js';
import { asPhone, atRest, flick, layers, tap } from './play.js';

const [FAR_CLOUDS, NEAR_CLOUDS, FAR_HILLS, NEAR_HILLS] = [1, 2, 3, 5];
const layer = (index) => layers()[index];
const periodOf = (index) => placeOf(layer(index).querySelector(COPY)).width;

/** Where the next frame draws each ring, and that frame's time. Observers run after frame callbacks. */
const sample = () =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      const xs = [...document.querySelectorAll(movingArt())].map((track) => placeOf(track).x);
      setTimeout(resolve, 0, { xs, time: document.timeline.currentTime / 1000 });
    });
    observer.observe(document.body);
  });

/** Px/s, to one decimal. */
async function speeds() {
  const start = await sample();
  await frames(20);
  const end = await sample();
  return [FAR_CLOUDS, NEAR_CLOUDS, FAR_HILLS, NEAR_HILLS].map((index) => {
    const distance = ringDistance(end.xs[index], start.xs[index], periodOf(index));
    return Math.round((10 * distance) / (end.time - start.time)) / 10 + 0;
  });
}

const expectSpeeds = (expected) => expect.poll(speeds, { timeout: 20_000 }).toEqual(expected);

test('walking changes the speed of the clouds a little, and leaves the story box in place', async () => {
  await show(<DriftingClouds />);
  const box = () => placeOf(document.querySelector('article'));
  const before = box();
  await expectSpeeds([-3, -3, 0, 0]);

  await userEvent.keyboard('{ArrowRight>}');
  await expectSpeeds([-1.8, -1.8, -12, -120]);
  expect(box()).toEqual(before);

  await userEvent.keyboard('{/ArrowRight}{ArrowLeft>}');
  await expectSpeeds([-4.2, -4.2, 12, 120]);
  expect(box()).toEqual(before);

  await userEvent.keyboard('{/ArrowLeft}');
  await expectSpeeds([-3, -3, 0, 0]);
});

test('however far they drift, the clouds leave no gap as wide as a phone', async () => {
  await asPhone();
  await show(<DriftingClouds />);
  for (const index of [FAR_CLOUDS, NEAR_CLOUDS]) {
    const clouds = [...layer(index).querySelectorAll('g[transform]')]
      .map((cloud) => cloud.getBoundingClientRect())
      .toSorted((a, b) => a.left - b.left);
    expect(clouds.length).toBeGreaterThan(10);
    const gaps = clouds.map(
      ({ right }, at) => (clouds[at + 1]?.left ?? clouds[0].left + periodOf(index)) - right,
    );
    expect(Math.max(...gaps)).toBeLessThan(375);
  }
});

const walkRight = () => page.getByRole('button', { name: 'Walk right' }).element();
const groundX = () => placeOf(layer(NEAR_HILLS).querySelector(movingArt())).x;
const walkedFrom = (x) => -ringDistance(groundX(), x, periodOf(NEAR_HILLS));

test.each(['Space', 'Enter'])(
  '%s on a Walk button walks for as long as it is held',
  async (key) => {
    await asPhone();
    await show(<DriftingClouds />);
    const start = groundX();
    walkRight().focus();
    await userEvent.keyboard(`{${key}>}`);
    await expect.poll(() => walkedFrom(start)).toBeGreaterThan(150);
    await userEvent.keyboard(`{/${key}}`);
    await atRest(groundX);
  },
);

test.each([
  ['tap', tap],
  ['key press', (button) => flick('Enter', button)],
  ["screen reader's click", (button) => button.click()],
])('the quickest %s on a Walk button takes a step', async (_, press) => {
  await asPhone();
  await show(<DriftingClouds />);
  const start = groundX();
  await press(walkRight());
  await expect.poll(() => walkedFrom(start)).toBeGreaterThan(10);
  await atRest(groundX);
});
