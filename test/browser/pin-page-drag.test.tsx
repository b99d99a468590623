import { Layer, ParallaxScene, SceneControls, SceneDrag } from 'react-parallax-scene';
import { expect, test, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { Page, showWithCamera } from './support/drivers.js';
import {
  artOf,
  byId,
  frames,
  moveMouse,
  pixelsOf,
  recordConsole,
  scrollTo,
  settle,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const blue = swatch('#00f');
const boxOf = (id) => byId(id).getBoundingClientRect();
const opacityOf = (element) => +getComputedStyle(element.closest('.rps-layer')).opacity;

const Story = (props) => (
  <ParallaxScene data-testid="scene" scroll="pin" height={400} distance={1200} {...props}>
    <Layer data-testid="clock" opacity={[0, 1]} />
    {[0, 1, 2].map((index) => (
      <Layer
        key={index}
        align="center"
        range={[index / 3, (index + 1) / 3]}
        opacity={[0, 1, 1, 0]}
        y={[40, 0]}
      >
        <a id={`chapter${index}`} href="#nowhere">
          Chapter {index}
        </a>
      </Layer>
    ))}
  </ParallaxScene>
);

test.each([
  ['the page', {}, 0],
  ['the page, under a header', { style: { top: 60 } }, 60],
  ['the page, under a header by a class', { className: 'under' }, 60],
])('a pinned scene sticks in %s for its distance', async (_, props, top) => {
  await show(
    <Page above={500}>
      <style>{'.under{top:60px}'}</style>
      <Story {...props} />
      <p data-testid="after" style={{ margin: 0 }} />
    </Page>,
  );
  expect(boxOf('after').top).toBe(2100);
  for (const [scrolled, y, progress] of [
    [-100, 100, 0],
    [300, 0, 0.25],
    [1200, 0, 1],
    [1300, -100, 1],
  ]) {
    await scrollTo(500 - top + scrolled);
    expect([boxOf('scene').top, opacityOf(byId('clock'))]).toEqual([
      top + y,
      expect.closeTo(progress),
    ]);
  }
});

test('a pinned scene works in a nested scroller, and reports its progress', async () => {
  const onProgress = vi.fn();
  await show(
    <div data-testid="scroller" style={{ height: 400, overflow: 'auto' }}>
      <Page above={100}>
        <Story onProgress={onProgress} />
      </Page>
    </div>,
  );
  await scrollTo(700, byId('scroller'));
  expect([boxOf('scene').top, opacityOf(byId('clock')), onProgress.mock.lastCall[0]]).toEqual([
    0,
    expect.closeTo(0.5),
    0.5,
  ]);
});

test('Tab and links reach every chapter', async () => {
  await show(
    <Page above={1500}>
      <button>Before</button>
      <Story />
    </Page>,
  );
  document.querySelector('button').focus();
  const isRead = (link) =>
    opacityOf(link) > 0.9 &&
    link.getBoundingClientRect().top > 0 &&
    link.getBoundingClientRect().bottom < innerHeight;
  for (const index of [0, 1, 2]) {
    await userEvent.tab();
    expect(document.activeElement.id).toBe(`chapter${index}`);
    await expect.poll(() => isRead(document.activeElement)).toBe(true);
  }
  location.hash = 'chapter1';
  await expect.poll(() => isRead(document.getElementById('chapter1'))).toBe(true);
  history.replaceState(null, '', location.pathname + location.search);
});

test.each([
  [
    /position: sticky.*scroll="pin"/,
    <ParallaxScene key="" height={100} style={{ position: 'sticky' }} />,
  ],
  [
    /position: fixed.*scroll="page"/,
    <ParallaxScene key="" height={100} style={{ position: 'fixed' }} />,
  ],
  [
    /no width.*parent <div>.*"100%"/,
    <div key="" style={{ display: 'flex' }}>
      <div>
        <ParallaxScene height={100} />
      </div>
    </div>,
  ],
])('a scene that the page breaks says so: %s', async (warning, ui) => {
  const messages = recordConsole();
  await show(ui);
  expect(messages).toEqual([expect.stringMatching(warning)]);
});

test('a page backdrop is fixed behind the content, travels with the whole scroll, and can be paused', async () => {
  await show(
    <div style={{ height: innerHeight + 2000 }}>
      <ParallaxScene data-testid="scene" scroll="page">
        <Layer src={blue} drift={-10} />
        <Layer data-testid="object" src={blue} left={50} top={200} width={50} height={50} />
        <SceneControls />
      </ParallaxScene>
      <div style={{ position: 'sticky', top: 0, width: 20, height: 20, background: '#0f0' }} />
    </div>,
  );
  const tops = [];
  for (const top of [0, 1000, 2000]) {
    await scrollTo(top);
    tops.push(Math.round(boxOf('object').top));
  }
  expect(tops).toEqual([320, 260, 200]);
  const { at, height } = await pixelsOf(byId('scene'));
  expect([at(5, 5), at(100, height - 1), height]).toEqual([[0, 255, 0], [0, 0, 255], innerHeight]);
  await userEvent.click(document.querySelector('button'));
  expect(document.querySelector('button').title).toBe('Play');
});

test('a drag moves the camera and throws it, holds the drift, and is no click', async () => {
  const onClick = vi.fn();
  const { camera } = await showWithCamera(
    { height: 200, onClick },
    <>
      <Layer data-testid="ring" src={blue} drift={-60} />
      <SceneDrag />
    </>,
  );
  await moveMouse(500, 100);
  await commands.pressMouse(true);
  await settle();
  const held = artOf('ring').x;
  await settle();
  expect(artOf('ring').x).toBe(held);
  await moveMouse(300, 120);
  await frames(20);
  await commands.pressMouse(false);
  await settle();
  expect([camera.x, camera.y, onClick.mock.calls.length]).toEqual([200, 0, 0]);

  // Made here, as real moves come too slowly on a busy machine to be a throw.
  const scene = byId('ring').closest('.rps-scene');
  for (const [type, clientX] of [
    ['down', 300],
    ['move', 298],
    ['move', 288],
    ['up', 288],
  ]) {
    scene.dispatchEvent(
      new PointerEvent(`pointer${type}`, { clientX, buttons: 1, isPrimary: true, bubbles: true }),
    );
  }
  await untilAsleep();
  expect(camera.x).toBeGreaterThan(260);
  await userEvent.click(scene);
  expect(onClick).toHaveBeenCalledOnce();
});

test('a drag follows the hand under a scaled ancestor, and ends wherever the mouse is released', async () => {
  const onClick = vi.fn();
  const { camera } = await showWithCamera(
    {
      'data-testid': 'scene',
      height: 400,
      style: { scale: '.5', transformOrigin: '0 0' },
      tabIndex: 0,
    },
    <>
      <Layer src={blue} repeat="x" />
      <SceneDrag />
      <button
        style={{ width: 200, height: 200 }}
        onClick={onClick}
        onPointerUp={(event) => event.stopPropagation()}
      />
      <iframe
        title="Frame"
        style={{ position: 'absolute', left: 400, top: 0, width: 300, height: 300 }}
      />
    </>,
  );
  async function drag(...places) {
    await moveMouse(50, 50);
    await commands.pressMouse(true);
    for (const x of places) await moveMouse(x, 50);
    await frames(20);
    await commands.pressMouse(false);
    await moveMouse(500, 150);
    await settle();
    return [camera.x, onClick.mock.calls.length];
  }
  expect(await drag(58)).toEqual([0, 1]);
  expect(await drag(70)).toEqual([-40, 1]);
  expect(await drag(100, 250)).toEqual([-440, 1]);

  const press = (altKey) =>
    byId('scene').dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowLeft', altKey, cancelable: true }),
    );
  expect([press(true), press(false)]).toEqual([true, false]);
});
