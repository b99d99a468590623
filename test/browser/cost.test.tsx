import { Clouds, Layer, ParallaxScene, useParallaxFrame } from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import {
  artOf,
  countFrameRequests,
  frames,
  moveMouse,
  scrollTo,
  settle,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const TILES = [swatch('#00f', 300), { gap: '5%' }, swatch('#0f0', 200)];

function Page({ children, above = 0, ...scene }) {
  return (
    <>
      <div style={{ height: above }} />
      <ParallaxScene height={400} {...scene}>
        <Layer src={swatch('#00f')} depth={0.8} />
        <Clouds />
        <Layer tiles={TILES} depth={0.5} drift={-80} height={100} data-testid="ring" />
        <Layer src={swatch('#0f0')} drift={{ x: 20, y: 20 }} opacity={[1, 0]} />
        {children}
      </ParallaxScene>
      <div style={{ height: 4000 }} />
    </>
  );
}

function EveryFrame({ onFrame = () => {} }) {
  useParallaxFrame(onFrame);
  return null;
}

const METHODS = [
  [window, 'getComputedStyle'],
  [Element.prototype, 'getBoundingClientRect'],
  [Element.prototype, 'getClientRects'],
];
const GETTERS = [
  [HTMLElement.prototype, /^offset/],
  [Element.prototype, /^(client|scroll)(Top|Left|Width|Height)$/],
  [window, /^(scroll[XY]|inner(Width|Height))$/],
];

/** The calls that can force a layout, made while something goes on. */
async function layoutReads(during) {
  const spies = [
    ...METHODS.map(([owner, name]) => [name, vi.spyOn(owner, name)]),
    ...GETTERS.flatMap(([owner, names]) =>
      Object.keys(owner)
        .filter((name) => names.test(name))
        .map((name) => [name, vi.spyOn(owner, name, 'get')]),
    ),
  ];
  await during();
  const reads = spies.flatMap(([name, spy]) => spy.mock.calls.map(() => name));
  for (const [, spy] of spies) spy.mockRestore();
  return reads;
}

/** The attributes and elements that change in the page while something goes on. */
async function countWrites(during) {
  let count = 0;
  const observer = new MutationObserver((records) => (count += records.length));
  observer.observe(document.body, { attributes: true, childList: true, subtree: true });
  await during();
  observer.disconnect();
  return count;
}

async function scrollDown(steps = 10) {
  for (let step = 0; step < steps; step++) {
    window.scrollBy(0, 10);
    await frames();
  }
}

describe('a steady frame reads no layout', () => {
  test('though a resize does', async () => {
    const { rerender } = await show(<Page />);
    const reads = await layoutReads(() => (rerender(<Page height={300} />), settle()));
    expect(reads).toContain('getComputedStyle');
    expect(reads).toContain('offsetWidth');
  });

  test('and writes nothing, in drift, travel and scroll', async () => {
    await show(<Page velocity={60} />);
    await untilAsleep();
    expect(await layoutReads(scrollDown)).toEqual([]);
    expect(await countWrites(scrollDown)).toBe(0);
  });

  test('and writes once for each layer that moves, in the frame loop', async () => {
    await show(
      <Page>
        <EveryFrame />
      </Page>,
    );
    expect(await layoutReads(() => frames(10))).toEqual([]);
    const writes = await countWrites(() => frames(10));
    expect(writes).toBeGreaterThan(0);
    expect(writes).toBeLessThanOrEqual(3 * 10);
  });

  test('and writes only on elements with no variable of their own, which Chromium restyles quickly', async () => {
    await show(
      <Page pointer>
        <EveryFrame />
        <Layer src={swatch('#f00')} drift={40} height={50} align="bottom" />
      </Page>,
    );
    await moveMouse(100, 100);
    const written = document.querySelectorAll('.rps-pane[style*="transform:"]');
    expect(written.length).toBeGreaterThan(0);
    for (const { style } of written) expect(style.cssText).not.toContain('--');
  });

  test("and the pointer reads only the scene's place, once for a run of moves", async () => {
    await show(<Page pointer />);
    const reads = await layoutReads(async () => {
      const moves = [100, 200, 300].map(
        (clientX) => new PointerEvent('pointermove', { clientX, clientY: 100 }),
      );
      for (const move of moves) window.dispatchEvent(move);
      await frames(10);
    });
    expect(reads).toEqual(['getBoundingClientRect']);
  });
});

test("the page's scroll is listened to only while script needs it", async () => {
  const added = vi.spyOn(window, 'addEventListener');
  const listeners = () => added.mock.calls.filter(([type]) => type === 'scroll');
  const { rerender } = await show(<Page />);
  expect(listeners()).toHaveLength(0);

  const onFrame = vi.fn();
  rerender(
    <Page>
      <EveryFrame onFrame={onFrame} />
    </Page>,
  );
  await settle();
  await scrollTo(100);
  expect(listeners()).toHaveLength(1);
  expect(onFrame.mock.lastCall[0].scrollProgress).toBeCloseTo(0.25);
});

test('off screen a scene does no work, whatever the reader does', async () => {
  const onFrame = vi.fn();
  await show(
    <Page above={3000} pointer velocity={60}>
      <EveryFrame onFrame={onFrame} />
    </Page>,
  );
  await scrollTo(2900);
  await expect.poll(() => onFrame).toHaveBeenCalled();
  await scrollTo(0);
  await untilAsleep();
  onFrame.mockClear();

  const { x } = artOf('ring');
  const browse = async () => {
    await moveMouse(100, 100);
    await scrollDown(5);
    await moveMouse(300, 200);
  };
  expect(await countFrameRequests(browse)).toBe(0);
  expect(await countWrites(browse)).toBe(0);
  expect(onFrame).not.toHaveBeenCalled();
  expect(document.getAnimations().filter(({ timeline }) => timeline === document.timeline)).toEqual(
    [],
  );
  expect(artOf('ring').x).toBe(x);
});

test('off screen, scrolling reads no layout', async () => {
  await show(
    <Page above={3000}>
      <EveryFrame />
    </Page>,
  );
  expect(await layoutReads(scrollDown)).toEqual([]);
});
