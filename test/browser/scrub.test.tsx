import { Layer, ParallaxBackground, ParallaxConfig, ParallaxScene } from 'react-parallax-scene';
import { expect, test, vi } from 'vitest';
import sea from '../../stories/recipes/art/sea.webm';
import { byId, frames, pixelsOf, recordConsole, scrollTo, show, swatch } from './support/index.js';

const Story = ({ children, paused = false }) => (
  <ParallaxConfig paused={paused}>
    <ParallaxScene data-testid="scene" scroll="pin" distance={1000} style={{ background: '#f00' }}>
      {children}
    </ParallaxScene>
    <div style={{ height: 3000 }} />
  </ParallaxConfig>
);
const poll = (read) => expect.poll(read, { timeout: 10_000 });
const shown = async () => (await pixelsOf(byId('scene'))).at(50, 50);
/** Frame n is blue by n. */
const film = (count, width = 16, height = 9) =>
  Array.from(
    { length: count },
    (_, index) => swatch(`rgb(0,99,${index % 256})`, width, height).src,
  );

test('a video goes to the last position, one seek at a time, and never plays by itself', async () => {
  const page = (paused) => (
    <Story paused={paused}>
      <Layer cover scrub>
        <video data-testid="video" src={sea} autoPlay muted />
      </Layer>
    </Story>
  );
  const view = await show(page(false));
  const video = byId('video');
  await poll(() => video.readyState).toBeGreaterThan(1);
  const { set } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'currentTime');
  const wasSeeking = [];
  vi.spyOn(HTMLMediaElement.prototype, 'currentTime', 'set').mockImplementation(function (time) {
    wasSeeking.push(this.seeking);
    set.call(this, time);
  });
  for (const top of [900, 100, 800, 200, 700, 600]) {
    window.scrollTo(0, top);
    await frames();
  }
  await poll(() => !video.seeking && Math.round((video.currentTime / video.duration) * 100)).toBe(
    60,
  );
  expect(wasSeeking).not.toContain(true);
  expect(video.paused).toBe(true);
  view.rerender(page(true));
  await poll(() => video.currentTime).toBe(0);
});

test.each([
  ['a layer', (list) => <Layer frames={list} />],
  [
    'a background',
    (list) => (
      <div style={{ height: 200 }}>
        <ParallaxBackground frames={list} />
      </div>
    ),
  ],
])('%s shows the frame for the progress, and the first in the still state', async (_, render) => {
  const list = film(21);
  const view = await show(<Story>{render(list)}</Story>);
  expect(await shown()).toEqual([0, 99, 0]);
  await scrollTo(750);
  await poll(shown).toEqual([0, 99, 15]);
  view.rerender(<Story paused>{render(list)}</Story>);
  await poll(shown).toEqual([0, 99, 0]);
});

test('the nearest frames load first, and one that fails gives way to its neighbour', async () => {
  const messages = recordConsole();
  const list = film(41);
  list[30] = 'data:image/png;base64,broken';
  const asked = [];
  const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  vi.spyOn(HTMLImageElement.prototype, 'src', 'set').mockImplementation(function (url) {
    if (!this.className) asked.push(list.indexOf(url));
    set.call(this, url);
  });
  const view = await show(<Story>{null}</Story>);
  await scrollTo(750);
  view.rerender(
    <Story>
      <Layer frames={list} />
    </Story>,
  );
  await poll(async () => Math.abs((await shown())[2] - 30)).toBe(1);
  expect(asked.slice(0, 3).toSorted((a, b) => a - b)).toEqual([29, 30, 31]);
  expect(messages).toEqual([expect.stringContaining('could not load')]);
});

test('of 300 frames at 1920 px, at most 128 MiB are decoded, and none once it is far away', async () => {
  const made = [];
  let most = 0;
  const held = () => made.reduce((sum, { width, height }) => sum + width * height * 4, 0);
  const create = window.createImageBitmap.bind(window);
  vi.spyOn(window, 'createImageBitmap').mockImplementation(async (image) => {
    made.push(await create(image));
    most = Math.max(most, held());
    return made.at(-1);
  });
  await show(
    <Story>
      <Layer frames={film(300, 1920, 1080)} />
    </Story>,
  );
  for (const [top, frame] of [
    [500, 150],
    [800, 239],
    [100, 30],
  ]) {
    await scrollTo(top);
    await poll(shown).toEqual([0, 99, frame]);
    await poll(() => held() / (1920 * 1080 * 4)).toBe(15);
  }
  expect(made.length).toBeGreaterThan(17);
  expect(most + 1920 * 1080 * 4).toBeLessThanOrEqual(128 * 2 ** 20);
  await scrollTo(9000);
  await poll(held).toBe(0);
});

test('frames are shown though the first one is broken', async () => {
  recordConsole();
  await show(
    <Story>
      <Layer frames={film(11).with(0, 'data:image/png;base64,broken')} />
    </Story>,
  );
  await scrollTo(500);
  await poll(shown).toEqual([0, 99, 5]);
});

test('a video plays by itself again when it is no longer scrubbed', async () => {
  const page = (scrub) => (
    <Story>
      <Layer cover scrub={scrub}>
        <video data-testid="video" src={sea} autoPlay muted loop />
      </Layer>
    </Story>
  );
  const view = await show(page(true));
  await poll(() => byId('video').autoplay).toBe(false);
  view.rerender(page(false));
  await poll(() => byId('video').paused).toBe(false);
});

test('a video that cannot seek is scrubbed in a copy', async () => {
  // What a browser reports of a file from a server with no Range requests.
  vi.spyOn(HTMLMediaElement.prototype, 'seekable', 'get').mockImplementation(function () {
    return { length: 1, end: () => (this.src.startsWith('blob:') ? this.duration : 0) };
  });
  await show(
    <Story>
      <Layer cover scrub>
        <video data-testid="video" src={sea} muted />
      </Layer>
    </Story>,
  );
  await scrollTo(500);
  await poll(() => Math.round((100 * byId('video').currentTime) / byId('video').duration)).toBe(50);
});
