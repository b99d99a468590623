import { Layer, ParallaxConfig } from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import { expect, test } from 'vitest';
import { contrast, luminance } from '../support/contrast.js';
import { byId, pixelsOf, recordConsole, scrollTo, show, sizeWindow } from './support/index.js';

const { MountainDusk, NightCity, paletteFrom } = scenery;
const DAY = ['dawn', 'day', 'night'].map((time) => paletteFrom('#2563eb', { time }));
const SCENES =
  'MountainDusk MistyForest OceanDay NightCity DesertDunes WinterNight PaperCut DeepSpace BrandGlow'.split(
    ' ',
  );

const Day = ({ Scene = MountainDusk, paused = false, ...props }) => (
  <ParallaxConfig paused={paused}>
    <Scene data-testid="scene" scroll="pin" distance={1000} palette={DAY} {...props}>
      <h1 data-testid="headline" style={{ width: 200, height: 50, margin: 0 }} />
    </Scene>
    <div style={{ height: 1000 }} />
  </ParallaxConfig>
);

function rgbOf(color) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
}
const sky = () => rgbOf(getComputedStyle(byId('scene')).backgroundColor);
const sunY = () =>
  [...document.querySelectorAll('[data-orb] circle[r="50"]')].at(-1).getBoundingClientRect().y;

test('it passes through each palette, the sun rises and sinks, and nothing is drawn again', async () => {
  await show(<Day />);
  const changes = [];
  const observer = new MutationObserver((records) => changes.push(...records));
  for (const art of document.querySelectorAll('svg.rps-art'))
    observer.observe(art, { subtree: true, childList: true, attributes: true });
  const heights = [];
  for (const [index, palette] of DAY.entries()) {
    await scrollTo(index * 500);
    expect(sky()).toEqual(rgbOf(palette.sky[0]));
    heights.push(sunY());
  }
  expect(heights[1]).toBeLessThan(heights[0] - 100);
  expect(heights[2]).toBeGreaterThan(heights[0] + 100);
  expect(changes).toEqual([]);
});

test('windows light up and stars come out', async () => {
  await show(<Day Scene={NightCity} />);
  const lamps = async () =>
    (await pixelsOf(byId('scene'))).count(
      (red, green, blue) => red > 220 && green > 170 && blue < 150,
    );
  await scrollTo(500);
  expect(await lamps()).toBe(0);
  await scrollTo(1000);
  expect(await lamps()).toBeGreaterThan(300);
  const { at, width } = await pixelsOf(byId('scene'));
  const row = (y) => Array.from({ length: width / 2 }, (_, x) => at(x, y)[0]);
  expect(Math.max(...Array.from({ length: 100 }, (_, y) => Math.max(...row(y))))).toBeGreaterThan(
    120,
  );
});

test.for(SCENES)('%s keeps its headline readable all day', async (name, { onTestFinished }) => {
  onTestFinished(await sizeWindow(720, 450));
  await show(<Day Scene={{ ...scenery }[name]} />);
  const ratios = [];
  for (const top of [0, 250, 500, 625, 650, 675, 700, 750, 875, 1000]) {
    await scrollTo(top);
    const { at, width, height } = await pixelsOf(byId('headline'));
    const text = rgbOf(getComputedStyle(byId('headline')).color);
    // The median, as a star or a snowflake may be behind any one point.
    ratios.push(
      [0.2, 0.5, 0.8]
        .map((x) => contrast(luminance(text), luminance(at(x * width, height / 2))))
        .toSorted((a, b) => a - b)[1],
    );
  }
  // Only where the text turns from dark to light can it fall under 4.5.
  expect(ratios.filter((ratio) => ratio < 4.5).length, `${ratios}`).toBeLessThanOrEqual(1);
  expect(Math.min(...ratios), `${ratios}`).toBeGreaterThan(3.5);
});

test('in the still state the colours go on and the sun stays; with no scroll it is the first palette', async () => {
  const view = await show(<Day paused />);
  const before = sunY();
  await scrollTo(500);
  expect([sky(), sunY()]).toEqual([rgbOf(DAY[1].sky[0]), before]);
  view.rerender(<Day scroll={false} />);
  expect(sky()).toEqual(rgbOf(DAY[0].sky[0]));
});

test('script plays the same day, and a bad entry gets one warning', async () => {
  const messages = recordConsole();
  await show(
    <Day smooth={0.01} palette={[{ sky: ['#fff'] }, { sky: ['#00f', '#00f'], near: 7 }]} />,
  );
  await scrollTo(1000);
  await expect.poll(sky).toEqual([0, 0, 255]);
  expect(messages).toEqual([expect.stringContaining('palette[1].near')]);
});

test('the site’s own animation of the scene plays, and the day still passes', async () => {
  await show(
    <>
      <style>
        {'.arrive{opacity:0;animation:arrive 1ms forwards}@keyframes arrive{to{opacity:1}}'}
      </style>
      <Day className="arrive" />
    </>,
  );
  await expect.poll(() => getComputedStyle(byId('scene')).opacity).toBe('1');
  await scrollTo(1000);
  await expect.poll(sky).toEqual(rgbOf(DAY[2].sky[0]));
});

test('in the still state its chapters are spread over the whole day', async () => {
  await show(
    <MountainDusk scroll="pin" distance={4000} palette={DAY} reducedMotion="always">
      <Layer data-testid="first" opacity={[1, 0]}>
        Morning
      </Layer>
      <Layer data-testid="last" opacity={[0, 1]}>
        Night
      </Layer>
    </MountainDusk>,
  );
  expect(['first', 'last'].map((id) => byId(id).getBoundingClientRect().top)).toEqual([0, 4000]);
});

test('its headline has the scene’s colour under a starter’s rule for all headings, but not under one of its own', async () => {
  await show(
    <>
      <style>{'h1,h2{color:#000}.hero h2{color:#f00}'}</style>
      <Day className="hero" palette={DAY[2]} />
      <MountainDusk className="hero">
        <h2 data-testid="own">Own</h2>
      </MountainDusk>
    </>,
  );
  const colorOf = (id) => rgbOf(getComputedStyle(byId(id)).color);
  expect([colorOf('headline'), colorOf('own')]).toEqual([rgbOf(DAY[2].text), [255, 0, 0]]);
});

test.each(['children', 'midground'])(
  'so has a heading in a layer among its %s, but not one on a card',
  async (place) => {
    const layer = (
      <Layer>
        <h2 data-testid="heading">Heading</h2>
        <div style={{ background: '#fff' }}>
          <h2 data-testid="card">Card</h2>
        </div>
      </Layer>
    );
    await show(
      <>
        <style>{'h1,h2{color:#000}'}</style>
        <MountainDusk palette={DAY[2]} {...{ [place]: layer }} />
      </>,
    );
    const colors = ['heading', 'card'].map((id) => rgbOf(getComputedStyle(byId(id)).color));
    expect(colors).toEqual([rgbOf(DAY[2].text), [0, 0, 0]]);
  },
);
