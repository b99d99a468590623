import { Profiler } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { Clouds, ParallaxScene } from 'react-parallax-scene';
import { BrandGlow, OceanDay, paletteFrom } from 'react-parallax-scene/scenery';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { byId, pixelsOf, recordConsole, settle, show } from './support/index.js';

const STILL = { 'data-testid': 'scene', height: 200, paused: true, style: { width: 300 } };

/** How far two pictures are apart, in the channel that differs most. */
const distance = (a, b) =>
  a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0);

async function pictureOf(ui) {
  const { unmount } = await show(ui);
  const picture = await pixelsOf(byId('scene'));
  unmount();
  return picture;
}

/** The server's HTML on the page, with no script behind it. */
function serve(ui) {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(ui);
  onTestFinished(() => container.remove());
  return container;
}

describe('darkPalette', () => {
  const Themed = (props) => (
    <OceanDay
      {...STILL}
      palette={{ sky: ['#fff', '#fff'], text: '#000' }}
      darkPalette={{ sky: ['#000'], text: '#fff' }}
      {...props}
    />
  );
  async function setTheme(colorScheme, attributes = {}) {
    const html = document.documentElement;
    await commands.emulateMedia({ colorScheme });
    for (const [name, value] of Object.entries(attributes)) html.setAttribute(name, value);
    onTestFinished(async () => {
      for (const name of Object.keys(attributes)) html.removeAttribute(name);
      await commands.emulateMedia({ colorScheme: 'light' });
    });
    await settle();
  }
  async function expectDark(isDark) {
    const [red] = (await pixelsOf(byId('scene'))).at(4, 4);
    expect(Math.round(red / 255)).toBe(isDark ? 0 : 1);
    expect(getComputedStyle(byId('scene')).color).toBe(
      isDark ? 'rgb(255, 255, 255)' : 'rgb(0, 0, 0)',
    );
  }

  test.each([
    ['light', {}, undefined, false],
    ['dark', {}, undefined, true],
    ['light', { class: 'dark' }, undefined, true],
    ['light', { 'data-theme': 'dark' }, undefined, true],
    ['dark', { class: 'light' }, undefined, false],
    ['dark', {}, 'class', false],
    ['light', { class: 'dark' }, 'class', true],
  ])(
    'with no script, a %s system, <html> %j and darkMode %s',
    async (system, html, darkMode, isDark) => {
      await setTheme(system, html);
      serve(<Themed darkMode={darkMode} />);
      await expectDark(isDark);
    },
  );

  test('switches with no render', async () => {
    const onRender = vi.fn();
    await show(
      <Profiler id="scene" onRender={onRender}>
        <Themed />
      </Profiler>,
    );
    await expectDark(false);
    onRender.mockClear();
    await setTheme('dark');
    await expectDark(true);
    expect(onRender).not.toHaveBeenCalled();
  });
});

test('paletteFrom follows a variable, as it does the same colour written in any other way', async () => {
  const literal = await pictureOf(
    <BrandGlow {...STILL} palette={paletteFrom('hsl(0 100% 50%)')} />,
  );
  await show(
    <BrandGlow
      {...STILL}
      style={{ width: 300, '--brand': 'blue' }}
      palette={paletteFrom('var(--brand)')}
    />,
  );
  expect(distance(literal, await pixelsOf(byId('scene')))).toBeGreaterThan(60);
  byId('scene').style.setProperty('--brand', '#f00');
  await settle();
  expect(distance(literal, await pixelsOf(byId('scene')))).toBeLessThan(3);
});

describe('a colour that the browser does not know', () => {
  const sky = (color) => (
    <ParallaxScene {...STILL} style={{ width: 300, background: '#58c' }}>
      <Clouds height="100%" variant="flat" color={color} />
    </ParallaxScene>
  );

  test('gives the default clouds and one warning', async () => {
    const messages = recordConsole();
    expect(distance(await pictureOf(sky('blurple')), await pictureOf(sky()))).toBe(0);
    expect(messages).toEqual([expect.stringContaining('<Clouds> color cannot be "blurple"')]);
  });

  test('is mended on hydration, since a server cannot tell', async () => {
    const messages = recordConsole();
    const expected = await pictureOf(sky());
    const root = hydrateRoot(serve(sky('snowy')), sky('snowy'));
    onTestFinished(() => root.unmount());
    await expect.poll(async () => distance(expected, await pixelsOf(byId('scene')))).toBe(0);
    expect(messages).toHaveLength(1);
  });

  test("gives a scene's own palette and one warning, through paletteFrom", async () => {
    const messages = recordConsole();
    const picture = await pictureOf(<BrandGlow {...STILL} palette={paletteFrom('brandy')} />);
    expect(distance(picture, await pictureOf(<BrandGlow {...STILL} />))).toBe(0);
    expect(messages).toEqual([expect.stringContaining('paletteFrom() color cannot be "brandy"')]);
  });
});

test.each([
  [['red;}</style>'], 'color'],
  [[undefined], 'color'],
  [['#6d28d9', { time: 'noon' }], 'time'],
])('paletteFrom(%j) warns once and gives the default', (given, name) => {
  const messages = recordConsole();
  expect(paletteFrom(...given)).toEqual(paletteFrom('#6d28d9', { time: 'day' }));
  expect(messages).toEqual([expect.stringContaining(`paletteFrom() ${name} cannot be`)]);
});
