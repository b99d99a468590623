import { screen } from '@testing-library/react';
import axe from 'axe-core';
import { Clouds, Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { Page } from './support/drivers.js';
import { artOf, byId, frames, pixelsOf, scrollTo, settle, show, swatch } from './support/index.js';

const blue = swatch('#00f');

async function isMoving(id) {
  await frames(2);
  const { x } = artOf(id);
  await frames(5);
  return artOf(id).x !== x;
}

function Strip({ names = ['One', 'Two'], width = 200, onClick = undefined, ...props }) {
  return (
    <>
      <button>Before</button>
      <ParallaxScene data-testid="scene" height={200} {...props}>
        <Layer data-testid="strip" drift={-300} height={60} gap={20}>
          {names.map((name) => (
            <button key={name} style={{ width, height: 60 }} onClick={onClick}>
              {name}
            </button>
          ))}
        </Layer>
      </ParallaxScene>
      <button>After</button>
    </>
  );
}

test('decoration is hidden, a described image is read once, and axe finds nothing', async () => {
  const { container } = await show(
    <main>
      <ParallaxScene height={200}>
        <Layer src={swatch('#fff')} />
        <Clouds />
        <Layer src={blue} alt="A ridge" drift={-5} mirror height={20} bottom={0} />
        <SceneControls />
      </ParallaxScene>
      <Strip />
    </main>,
  );
  expect(screen.getAllByRole('img').map((image) => image.alt)).toEqual(['A ridge']);
  expect(screen.getAllByText('One').length).toBeGreaterThan(2);
  expect(screen.getAllByRole('button', { name: 'One' })).toHaveLength(1);
  expect((await axe.run(container)).violations).toEqual([]);
});

describe('repeated content', () => {
  test('is reached once by Tab', async () => {
    await show(<Strip />);
    screen.getByText('Before').focus();
    const reached = [];
    for (let press = 0; press < 3; press++) {
      await userEvent.tab();
      reached.push(document.activeElement.textContent);
    }
    expect(reached).toEqual(['One', 'Two', 'After']);
  });

  test('can be clicked in every visible copy', async () => {
    const onClick = vi.fn();
    await show(<Strip paused onClick={onClick} />);
    for (const x of [100, 540, 980]) {
      await commands.moveMouse(x, byId('scene').offsetTop + 30);
      await commands.pressMouse(true);
      await commands.pressMouse(false);
    }
    await commands.moveMouse(1200, 700);
    expect(onClick.mock.calls.map(([event]) => event.target.textContent)).toEqual([
      'One',
      'One',
      'One',
    ]);
  });

  test('holds still while it has keyboard focus, with the focused item in view', async () => {
    await show(<Strip names={['A', 'B', 'C', 'D', 'E']} width={500} velocity={100} />);
    await expect.poll(() => artOf('strip').x).toBeLessThan(-200);
    screen.getByText('Before').focus();
    for (let press = 0; press < 5; press++) {
      await userEvent.tab();
      expect(await isMoving('strip')).toBe(false);
      const { left, right } = document.activeElement.getBoundingClientRect();
      expect(left).toBeGreaterThanOrEqual(-0.01);
      expect(right).toBeLessThanOrEqual(1280);
    }
    await userEvent.tab();
    expect(await isMoving('strip')).toBe(true);
  });
});

describe('<SceneControls>', () => {
  const scene = (props, drift = -100) => (
    <ParallaxScene height={200} {...props}>
      <Layer data-testid="ring" src={blue} drift={drift} />
      <SceneControls />
    </ParallaxScene>
  );

  test('pauses and plays by keyboard, and keeps focus', async () => {
    const onPausedChange = vi.fn();
    await show(scene({ onPausedChange }));
    const button = screen.getByRole('button', { name: 'Pause' });
    button.focus();
    await userEvent.keyboard(' ');
    expect(await screen.findByRole('button', { name: 'Play' })).toBe(document.activeElement);
    expect(await isMoving('ring')).toBe(false);
    await userEvent.keyboard('{Enter}');
    expect(await isMoving('ring')).toBe(true);
    expect(onPausedChange.mock.calls).toEqual([[true], [false]]);
  });

  test('only asks where the app holds the state', async () => {
    const onPausedChange = vi.fn();
    await show(scene({ paused: true, onPausedChange }));
    await userEvent.click(screen.getByRole('button', { name: 'Play' }));
    expect(onPausedChange.mock.calls).toEqual([[false]]);
    expect(await isMoving('ring')).toBe(false);
  });

  test.each([
    [{ pointer: true }, 0, []],
    [{ reducedMotion: 'always' }, -100, []],
    [{ velocity: 5 }, 0, ['Pause']],
    [{ pointer: 'steer' }, 0, ['Pause']],
    [{ defaultPaused: true }, -100, ['Play']],
  ])('with %j and drift %s shows %j', async (props, drift, names) => {
    await show(scene(props, drift));
    expect(screen.queryAllByRole('button').map((button) => button.ariaLabel)).toEqual(names);
  });

  test('works outside a scene, with its own labels', async () => {
    const onPausedChange = vi.fn();
    await show(<SceneControls paused playLabel="Weiter" onPausedChange={onPausedChange} />);
    await userEvent.click(screen.getByRole('button', { name: 'Weiter' }));
    expect(onPausedChange.mock.calls).toEqual([[false]]);
  });
});

test('reduced motion stops drift, live, unless the scene says "never"', async ({
  onTestFinished,
}) => {
  onTestFinished(() => commands.emulateMedia({ reducedMotion: null }));
  await show(
    ['user', 'never'].map((mode) => (
      <ParallaxScene key={mode} height={100} reducedMotion={mode}>
        <Layer data-testid={mode} src={blue} drift={-100} />
      </ParallaxScene>
    )),
  );
  await commands.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => isMoving('user')).toBe(false);
  expect(await isMoving('never')).toBe(true);
  await commands.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => isMoving('user')).toBe(true);
});

describe('a headline', () => {
  const hero = (style = {}) => (
    <Page style={style}>
      <ParallaxScene data-testid="scene" height={400}>
        <Layer src={swatch('#000')} />
        <Layer data-testid="headline" depth={0.5} opacity={[1, 0]} align="center">
          <h1 style={{ color: '#fff' }}>Into the wild</h1>
        </Layer>
        <Layer src={blue} height={230} bottom={0} />
      </ParallaxScene>
    </Page>
  );

  test.for([{}, { overflowX: 'hidden' }])(
    'is printed whole and in place, wherever the page was scrolled (%j)',
    async (style, { onTestFinished }) => {
      onTestFinished(() => commands.emulateMedia({ media: null }));
      await show(hero(style));
      await scrollTo(300);
      await commands.emulateMedia({ media: 'print' });
      await settle();
      expect(artOf('headline').y).toBe(0);
      expect(getComputedStyle(byId('headline')).opacity).toBe('1');
      expect(getComputedStyle(byId('scene')).printColorAdjust).toBe('exact');
    },
  );

  test('stands clear of the art in forced colours', async ({ onTestFinished }) => {
    onTestFinished(() => commands.emulateMedia({ forcedColors: null }));
    await show(hero());
    await commands.emulateMedia({ forcedColors: 'active' });
    const { count, at } = await pixelsOf(byId('scene'));
    expect([at(5, 5), at(5, 395)]).toEqual([
      [255, 255, 255],
      [255, 255, 255],
    ]);
    expect(count((red) => red < 50)).toBeGreaterThan(300);
  });
});

test('the controls can be hidden', async () => {
  await show(<SceneControls data-testid="controls" hidden onPausedChange={() => {}} />);
  expect(byId('controls').checkVisibility()).toBe(false);
});
