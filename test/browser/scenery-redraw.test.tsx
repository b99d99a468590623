import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { Clouds, ParallaxScene } from 'react-parallax-scene';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SCENES } from '../support/scenery.js';
import { byId, pixelsOf, recordConsole, settle, show } from './support/index.js';

/** Every generator multiplies its seed by this, and nothing else here does. */
const SEED_FACTOR = 0x9e3779b1;

function watchGenerators() {
  const spy = vi.spyOn(Math, 'imul');
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.some(([, factor]) => factor === SEED_FACTOR);
}

test.each(SCENES)('%s hydrates without drawing, and draws a new seed', async (_, Scene) => {
  const messages = recordConsole();
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<Scene paused height={200} />);
  const shapes = () => [...container.querySelectorAll('path')];
  const served = shapes();
  const hasDrawn = watchGenerators();
  const ref = { current: null };
  const root = hydrateRoot(container, <Scene ref={ref} paused height={200} />);
  await vi.waitUntil(() => ref.current);
  onTestFinished(() => {
    root.unmount();
    container.remove();
  });
  flushSync(() => root.render(<Scene paused height={200} palette={{ near: '#123' }} />));
  expect(hasDrawn()).toBe(false);
  expect(served.every((shape) => shape.isConnected)).toBe(true);

  flushSync(() => root.render(<Scene paused height={200} seed={2} />));
  expect(hasDrawn()).toBe(true);
  const outlines = (list) => list.map((shape) => shape.getAttribute('d'));
  expect(outlines(shapes())).not.toEqual(outlines(served));
  expect(messages).toEqual([]);
});

test('a new colour repaints every copy of the same shapes', async () => {
  const sky = (color) => (
    <ParallaxScene data-testid="scene" height={60} paused style={{ background: '#000' }}>
      <Clouds height="100%" variant="flat" density={1} color={color} shade={color} />
    </ParallaxScene>
  );
  const { container, rerender } = await show(sky('#f00'));
  const count = async (channel) =>
    (await pixelsOf(byId('scene'))).count((...pixel) => pixel[channel] > 200);
  const shape = container.querySelector('path');
  const painted = await count(0);
  expect(painted).toBeGreaterThan(1000);
  rerender(sky('#00f'));
  await settle();
  expect([await count(0), await count(2)]).toEqual([0, painted]);
  expect(shape.isConnected).toBe(true);
});
