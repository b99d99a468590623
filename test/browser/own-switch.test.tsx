import { screen } from '@testing-library/react';
import { useState } from 'react';
import {
  Parallax,
  ParallaxConfig,
  ParallaxScene,
  SceneControls,
  useParallaxConfig,
  useParallaxFrame,
} from 'react-parallax-scene';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { byId, recordConsole, show } from './support/index.js';

const button = () => document.querySelector('button');
const stored = () => JSON.parse(localStorage.getItem('own'))?.paused;
afterEach(() => localStorage.clear());

function State() {
  const { paused, setPaused, reducedMotion } = useParallaxConfig();
  return (
    <output
      data-testid="state"
      onClick={() => setPaused(!paused)}
    >{`${paused} ${reducedMotion}`}</output>
  );
}

test("the site's own button is the switch, and the hook reads and sets it", async () => {
  const onClick = vi.fn();
  const { container } = await show(
    <ParallaxConfig>
      <SceneControls asChild className="ours">
        <button className="theirs" onClick={onClick}>
          Pause motion
        </button>
      </SceneControls>
      <State />
    </ParallaxConfig>,
  );
  const state = () => [
    byId('state').textContent,
    button().ariaPressed,
    'paused' in button().dataset,
  ];
  expect([container.firstChild, button().className, state()]).toEqual([
    button(),
    'ours theirs',
    ['false false', 'false', false],
  ]);
  await userEvent.click(button());
  expect([state(), onClick.mock.calls.length]).toEqual([['true false', 'true', true], 1]);
  await userEvent.click(byId('state'));
  expect(state()).toEqual(['false false', 'false', false]);
});

test('persist keeps a pause that the app holds, however the app changes it', async () => {
  function App() {
    const [paused, setPaused] = useState(false);
    return (
      <ParallaxConfig persist="own" paused={paused} onPausedChange={setPaused}>
        <button onClick={() => setPaused(!paused)}>Toggle</button>
        <State />
      </ParallaxConfig>
    );
  }
  const { unmount } = await show(<App />);
  expect(stored()).toBe(undefined);
  await userEvent.click(button());
  unmount();
  await show(<App />);
  expect([stored(), byId('state').textContent]).toEqual([true, 'true false']);
});

test('a class in a cascade layer restyles the built-in button, and a reset does not', async () => {
  await show(
    <ParallaxConfig>
      <style>
        {
          '@layer base,utilities;@layer utilities{.light{background:#fff;color:#000}}button{border-radius:0}'
        }
      </style>
      <SceneControls data-testid="bar" className="light" />
    </ParallaxConfig>,
  );
  const { backgroundColor, borderRadius, width } = getComputedStyle(byId('bar'));
  expect([backgroundColor, borderRadius, width, getComputedStyle(button()).color]).toEqual([
    'rgb(255, 255, 255)',
    '22px',
    '44px',
    'rgb(0, 0, 0)',
  ]);
});

test('the hook outside a config, and asChild with no child, each get a warning', async () => {
  const messages = recordConsole();
  await show(
    <>
      <State />
      <SceneControls asChild onPausedChange={() => {}} />
    </>,
  );
  expect(messages).toEqual([
    expect.stringMatching(/useParallaxConfig.*outside/),
    expect.stringMatching(/asChild has no child/),
  ]);
});

test('under reduced motion the page’s switch shows only while something still moves', async () => {
  const Game = () => (useParallaxFrame(() => {}), null);
  const page = (moving) => (
    <ParallaxConfig>
      <SceneControls />
      <SceneControls asChild>
        <button>Own</button>
      </SceneControls>
      <State />
      {moving}
    </ParallaxConfig>
  );
  const switches = () => screen.queryAllByRole('button').length;
  const view = await show(page(<Parallax y={[0, 8]} loop={1} />));
  expect(switches()).toBe(2);
  onTestFinished(() => commands.emulateMedia({ reducedMotion: null }));
  await commands.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(switches).toBe(0);
  await expect.poll(() => byId('state').textContent).toBe('false true');
  for (const moving of [
    <Parallax key="loop" y={[0, 8]} loop={1} reducedMotion="never" />,
    <ParallaxScene key="scene" velocity={9} reducedMotion="never" />,
    <ParallaxScene key="game">
      <Game />
    </ParallaxScene>,
  ]) {
    view.rerender(page(moving));
    await expect.poll(switches).toBe(2);
  }
});
