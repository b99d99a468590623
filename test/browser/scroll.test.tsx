import { Layer, ParallaxScene } from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { KeepAwake, Page, SCROLL_DRIVERS } from './support/drivers.js';
import {
  artOf,
  byId,
  countFrameRequests,
  countGapPixels,
  GAP,
  pixelsOf,
  placeOf,
  scrollTo,
  settle,
  show,
  swatch,
} from './support/index.js';

const blue = swatch('#00f');

describe.each(SCROLL_DRIVERS)('scroll drawn by %s', (driver, style) => {
  const scene = (props, layers) => (
    <Page above={1000} style={style}>
      <ParallaxScene data-testid="scene" style={GAP} height={400} {...props}>
        {layers}
      </ParallaxScene>
    </Page>
  );

  test('"exit" is as drawn until the top leaves, then moves by depth × distance', async () => {
    await show(
      scene({}, [
        <Layer key="a" data-testid="far" src={blue} depth={0.75} />,
        <Layer key="b" data-testid="near" depth={-0.5}>
          In front
        </Layer>,
      ]),
    );
    expect(document.getAnimations().length).toBe(driver === 'script' ? 2 : 0);
    for (const [top, distance] of [
      [500, 0],
      [1000, 0],
      [1200, 200],
      [1040, 40],
    ]) {
      await scrollTo(top);
      expect(placeOf(byId('far')).y).toBeCloseTo(0.75 * distance, 1);
      expect(placeOf(byId('near')).y).toBeCloseTo(-0.5 * distance, 1);
    }
  });

  test('"cover" is unshifted when centred, and leaves no gap on the way', async () => {
    await show(scene({ scroll: 'cover' }, <Layer data-testid="far" src={blue} depth={0.8} />));
    for (const distance of [-550, -200, 0, 200, 550]) {
      await scrollTo(800 + distance);
      expect(placeOf(byId('far')).y).toBeCloseTo(0.8 * distance, 1);
      expect(await countGapPixels(byId('scene'))).toBe(0);
    }
  });

  test.each(['exit', 'cover'])('in "%s", art at any depth leaves no gap', async (scroll) => {
    for (const props of [
      { depth: -1 },
      { depth: 2, overscan: 1.2 },
      { depth: 3, repeat: 'both' },
    ]) {
      const { unmount } = await show(scene({ scroll }, <Layer src={blue} {...props} />));
      for (const top of [300, 700, 1250]) {
        await scrollTo(top);
        expect(await countGapPixels(byId('scene'))).toBe(0);
      }
      unmount();
    }
  });

  test('a band keeps its size and is never seen to leave its edge', async () => {
    const band = <Layer data-testid="band" src={blue} depth={0.6} bottom={0} height={80} />;
    await show(scene({ scroll: 'cover' }, band));
    const shifts = [];
    for (const top of [300, 590, 700, 900, 1200]) {
      await scrollTo(top);
      const { bottom, height } = byId('band').getBoundingClientRect();
      const edge = Math.min(byId('scene').getBoundingClientRect().bottom, innerHeight);
      expect(bottom).toBeGreaterThanOrEqual(edge - 0.1);
      expect(height).toBeCloseTo(80);
      shifts.push(Math.round(placeOf(byId('band')).y - 320));
    }
    expect(shifts).toEqual([-180, -6, 0, 60, 240]);
  });

  test('an image in front of the page stops where its overscan ends', async () => {
    await show(scene({}, <Layer data-testid="near" src={blue} depth={-0.5} overscan={1.2} />));
    await scrollTo(1040);
    expect(artOf('near').y).toBeCloseTo(-20, 1);
    await scrollTo(1300);
    expect(artOf('near').y).toBeCloseTo(-40, 1);
  });

  test('opacity and scale run over the scroll progress', async () => {
    await show(scene({}, <Layer data-testid="art" src={blue} opacity={[1, 0]} scale={[1, 2]} />));
    await scrollTo(1100);
    expect(placeOf(byId('art')).height).toBeCloseTo(500, 0);
    const [red] = (await pixelsOf(byId('scene'))).at(100, 100);
    expect(Math.abs(red - 64)).toBeLessThan(3);
  });

  test('reduced motion drops depth and scale, and is followed live', async ({ onTestFinished }) => {
    onTestFinished(() => commands.emulateMedia({ reducedMotion: null }));
    await show(scene({}, <Layer data-testid="far" src={blue} depth={0.5} scale={[1, 2]} />));
    await scrollTo(1200);
    const moved = placeOf(byId('far'));
    await commands.emulateMedia({ reducedMotion: 'reduce' });
    await expect.poll(() => placeOf(byId('far'))).toMatchObject({ y: 0, height: 400 });
    await commands.emulateMedia({ reducedMotion: 'no-preference' });
    await expect.poll(() => placeOf(byId('far'))).toEqual(moved);
  });

  test.each([
    [{ scroll: false }, 0],
    [{ reducedMotion: 'always' }, 0],
    [{ paused: true }, 100],
  ])('with %j a layer at depth 0.5 moves %s px in 200', async (props, shift) => {
    await show(scene(props, <Layer data-testid="far" src={blue} depth={0.5} />));
    await scrollTo(1200);
    expect(placeOf(byId('far')).y).toBeCloseTo(shift, 1);
  });

  test('a change of mode or depth takes effect at once', async () => {
    const far = (depth) => <Layer data-testid="far" src={blue} depth={depth} />;
    const { rerender } = await show(scene({}, far(0.5)));
    await scrollTo(1100);
    for (const [scroll, depth, shift] of [
      ['cover', 0.5, 150],
      [false, 0.5, 0],
      ['exit', 1, 100],
    ]) {
      rerender(scene({ scroll }, far(depth)));
      await settle();
      expect(placeOf(byId('far')).y).toBeCloseTo(shift, 1);
    }
  });

  test('a frame callback gets the scroll progress', async () => {
    let progress;
    await show(scene({}, <KeepAwake onFrame={(frame) => (progress = frame.scrollProgress)} />));
    await scrollTo(1300);
    await expect.poll(() => progress).toBeCloseTo(0.75);
  });

  test('scrolling asks for no animation frames', async () => {
    await show(scene({}, <Layer src={blue} depth={0.5} />));
    const requests = await countFrameRequests(async () => {
      for (const top of [900, 1100, 1200]) await scrollTo(top);
    });
    expect(requests).toBe(0);
  });
});

test('a style that freezes animations, as in Storybook tests, leaves scroll depth as it is', async () => {
  await show(
    <Page>
      <style>
        {'*{animation-direction:reverse!important;animation-play-state:paused!important}'}
      </style>
      <ParallaxScene height={400}>
        <Layer data-testid="far" src={blue} depth={0.5} />
      </ParallaxScene>
    </Page>,
  );
  expect(placeOf(byId('far')).y).toBeCloseTo(0, 1);
  await scrollTo(200);
  expect(placeOf(byId('far')).y).toBeCloseTo(100, 1);
});

test('a scene in a sticky box that unmounts just after a scroll does not listen to the page again', async () => {
  const { unmount } = await show(
    <Page>
      <div style={{ position: 'sticky', top: 0 }}>
        <ParallaxScene height={200}>
          <Layer depth={0.5}>Headline</Layer>
        </ParallaxScene>
      </div>
    </Page>,
  );
  window.dispatchEvent(new Event('scroll'));
  unmount();
  const listen = vi.spyOn(window, 'addEventListener');
  await settle();
  expect(listen).not.toHaveBeenCalled();
});
