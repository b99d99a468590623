import { Profiler } from 'react';
import { Clouds, Layer, ParallaxScene } from 'react-parallax-scene';
import { Forest, Hills, MountainDusk, Sky, Stars } from 'react-parallax-scene/scenery';
import { describe, expect, test, vi } from 'vitest';
import { COLOR_OPTIONS, FRACTIONS, GENERATORS, PIECES, SCENES } from '../support/scenery.js';
import { byId, pixelsOf, placeOf, recordConsole, settle, show } from './support/index.js';

const Scene = ({ id = 'scene', style = {}, children }) => (
  <ParallaxScene
    data-testid={id}
    height={300}
    paused
    style={{ width: 600, background: '#000', ...style }}
  >
    {children}
  </ParallaxScene>
);
const count = async (matches, id = 'scene') => (await pixelsOf(byId(id))).count(matches);
const isRed = (red, green, blue) => red > 60 && green + blue < 20;
const isBlue = (red, green, blue) => blue > 60 && red + green < 20;
const shapesIn = (html) => html.match(/ (d|transform)="[^"]*"/g);

const inOneColor = (name, color) =>
  name === 'Sky'
    ? { colors: [color] }
    : Object.fromEntries(COLOR_OPTIONS[name.toLowerCase()].map((option) => [option, color]));

describe.each(PIECES)('<%s>', (name, Piece) => {
  test('follows a variable and currentColor with no render', async () => {
    const onRender = vi.fn();
    const colors = { '--ink': 'var(--ink)', color: 'currentColor' };
    await show(
      <Profiler id="scenes" onRender={onRender}>
        {Object.entries(colors).map(([property, color]) => (
          <Scene key={property} id={property} style={{ [property]: '#f00' }}>
            <Piece {...inOneColor(name, color)} />
          </Scene>
        ))}
      </Profiler>,
    );
    const properties = Object.keys(colors);
    for (const property of properties) expect(await count(isRed, property)).toBeGreaterThan(20);
    onRender.mockClear();
    for (const property of properties) byId(property).style.setProperty(property, '#00f');
    await settle();
    for (const property of properties) {
      const pixels = await pixelsOf(byId(property));
      expect(pixels.count(isRed), property).toBe(0);
      expect(pixels.count(isBlue), property).toBeGreaterThan(20);
    }
    expect(onRender).not.toHaveBeenCalled();
  });

  test('draws what its generator draws, and hands the other props to its layer', async () => {
    const key = name.toLowerCase();
    const options = {
      seed: 5,
      ...Object.fromEntries(FRACTIONS[key].map((option) => [option, 0.9])),
    };
    const ref = { current: null };
    await show(
      <Scene>
        <Piece {...options} ref={ref} className="mine" top={40} height={100} />
      </Scene>,
    );
    const { svg } = Object.fromEntries(GENERATORS)[key](options);
    expect(shapesIn(ref.current.innerHTML)).toEqual(shapesIn(svg));
    expect(ref.current.getAttributeNames().toSorted()).toEqual(['aria-hidden', 'class', 'style']);
    expect(ref.current.classList).toContain('mine');
    expect(placeOf(ref.current)).toMatchObject({ y: 40, height: 100 });
  });
});

test('instances keep their own colours and shapes', async () => {
  const scene = (id, color, seed) => (
    <Scene id={id}>
      <Forest seed={seed} color={color} haze="#000" height="100%" />
    </Scene>
  );
  const { unmount } = await show(scene('blue', '#00f', 2));
  const alone = await count(isBlue, 'blue');
  unmount();
  await show(
    <>
      {scene('red', '#f00', 1)}
      {scene('blue', '#00f', 2)}
    </>,
  );
  expect(await count(isRed, 'red')).toBeGreaterThan(5000);
  expect(await count(isRed, 'blue')).toBe(0);
  expect((await count(isBlue, 'blue')) / alone).toBeCloseTo(1, 2);
});

test('stars fill a scene that is larger than their tile', async () => {
  await show(
    <Scene style={{ height: 700 }}>
      <Stars color="#f00" tileSize={280} density={1} />
    </Scene>,
  );
  const { at } = await pixelsOf(byId('scene'));
  const row = (y) =>
    Array.from({ length: 600 * 20 }, (_, index) => at(index % 600, y + index / 600)[0]);
  expect(Math.max(...row(660))).toBeGreaterThan(60);
});

test('a render with equal options leaves the drawing alone', async () => {
  const sky = (title) => (
    <Scene>
      <Sky title={title} colors={['#f00', '#00f']} />
    </Scene>
  );
  const { container, rerender } = await show(sky('one'));
  const gradient = container.querySelector('linearGradient');
  rerender(sky('two'));
  expect(container.querySelector('linearGradient')).toBe(gradient);
});

const circular = {};
circular.self = circular;

test.each([
  ['seed', 7n, 'a finite number'],
  ['seed', NaN, 'a finite number'],
  ['relief', circular, 'from 0 to 1'],
  ['color', '"><image href="x" onerror="alert(1)"/>', 'a CSS colour'],
  ['haze', 'url(/haze.png)', 'a CSS colour'],
])('a bad %s warns once, and the default is drawn', async (prop, value, fix) => {
  const messages = recordConsole();
  await show(
    <Scene>
      <Hills data-testid="good" />
      <Hills data-testid="bad" {...{ [prop]: value }} />
      <Hills {...{ [prop]: value }} />
    </Scene>,
  );
  const drawing = (id) => {
    const group = byId(id).querySelector('g');
    return group.innerHTML.replaceAll(group.id, '');
  };
  expect(drawing('bad')).toBe(drawing('good'));
  expect(messages).toEqual([expect.stringMatching(`<Hills> ${prop} .* Use .*${fix}`)]);
});

test.each([
  [{ seed: 'seven' }, 'seed'],
  [{ palette: { near: '</svg><b>' } }, 'palette.near'],
  [{ palette: { sky: [] } }, 'palette.sky'],
  [{ palette: { sky: Array(1e6).fill('red') } }, 'palette.sky'],
  [{ palette: { forest: 'red' } }, 'palette.forest'],
  [{ palette: 'dark' }, 'palette'],
])('bad props of a complete scene (%#) warn once, and change nothing', async (props, name) => {
  const messages = recordConsole();
  const { container, rerender } = await show(<MountainDusk paused height={200} />);
  const before = container.innerHTML;
  rerender(<MountainDusk paused height={200} {...props} />);
  await settle();
  expect(container.innerHTML).toBe(before);
  expect(messages).toEqual([expect.stringContaining(`<MountainDusk> ${name} cannot be`)]);
});

test.each(SCENES)('%s follows a palette of variables', async (_, Complete) => {
  const names = ['orb', 'cloud', 'light', 'haze', 'far', 'middle', 'near'];
  const palette = {
    ...Object.fromEntries(names.map((name) => [name, 'var(--ink)'])),
    sky: ['var(--ink)'],
  };
  const style = { width: 600, '--ink': '#f00' };
  await show(<Complete data-testid="scene" height={300} paused palette={palette} style={style} />);
  // The rest is what has a colour of its own, such as a lighthouse's stripes.
  expect(await count(isRed)).toBeGreaterThan(0.9 * 600 * 300);
  byId('scene').style.setProperty('--ink', '#00f');
  await settle();
  expect(await count(isBlue)).toBeGreaterThan(0.9 * 600 * 300);
});

test('the midground is painted between the far and the near art, and children over both', async () => {
  await show(
    <MountainDusk
      data-testid="scene"
      height={400}
      paused
      midground={<Layer style={{ background: '#00f' }} />}
    >
      <Layer left={0} width={50} style={{ background: '#f00' }} />
    </MountainDusk>,
  );
  const { at } = await pixelsOf(byId('scene'));
  expect(at(600, 200)).toEqual([0, 0, 255]);
  expect(at(600, 398)).toEqual([0x19, 0x0d, 0x2b]);
  expect(at(20, 398)).toEqual([255, 0, 0]);
});

test('text that wraps in a complete scene keeps clear of its edges', async () => {
  await show(
    <MountainDusk style={{ width: 375 }}>
      <p data-testid="text">{'Into the wild. '.repeat(20)}</p>
    </MountainDusk>,
  );
  expect(placeOf(byId('text'))).toMatchObject({ x: 16, width: 343 });
});

test('color where a piece takes colors, or the reverse, warns once with the right name', async () => {
  const messages = recordConsole();
  await show(
    <Scene>
      <Sky color="#f00" />
      <Hills colors={['#00f']} />
      <Forest color="#0f0" />
      <Clouds color="#fff" />
    </Scene>,
  );
  expect(messages).toEqual([
    expect.stringContaining('<Sky> color is ignored. Use colors, a list.'),
    expect.stringContaining('<Hills> colors is ignored. Use color.'),
  ]);
});
