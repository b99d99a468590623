import fc from 'fast-check';
import { Activity, createRef } from 'react';
import { Layer, ParallaxScene, useParallaxCamera } from 'react-parallax-scene';
import { describe, expect, test } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { Page, SCROLL_DRIVERS, showWithCamera } from './support/drivers.js';
import {
  artOf,
  byId,
  countGapPixels,
  frames,
  GAP,
  moveMouse,
  pixelsOf,
  placeOf,
  recordConsole,
  scrollTo,
  settle,
  show,
  swatch,
  untilAsleep,
  untilDrawn,
} from './support/index.js';

const blue = swatch('#00f');
const hitAt = (x, y) => document.elementFromPoint(x, y).closest('[data-testid]')?.dataset.testid;

describe('a change while running', () => {
  test('after any sequence of props a ring is as a fresh one would be', async () => {
    const messages = recordConsole();
    const tile = (index, size) => swatch(`#00${'48cf'[index % 4]}`, size, 32);
    const list = (count, size) => Array.from({ length: count }, (_, index) => tile(index, size));
    const props = fc.record(
      {
        tiles: fc.constantFrom(
          list(1, 32),
          list(2, 32),
          list(3, 32),
          list(3, 300),
          list(60, 40),
          list(2, 64).map(({ src }) => src),
          [{ content: <div style={{ height: 32, background: '#00a' }} />, width: 90, height: 32 }],
        ),
        repeat: fc.constantFrom('x', 'y', 'both'),
        mirror: fc.boolean(),
        tileSize: fc.constantFrom('natural', 64),
        gap: fc.constant(8),
      },
      { requiredKeys: ['tiles', 'repeat'] },
    );
    const scene = (layer, id) => (
      <ParallaxScene data-testid={id} height={192} style={{ ...GAP, width: 384 }}>
        <Layer {...layer} />
      </ParallaxScene>
    );
    const both = (layer, step) => (
      <>
        {scene(layer, 'changed')}
        <div key={step}>{scene(layer, 'fresh')}</div>
      </>
    );
    const { rerender } = await show(both({}, -1));
    for (const [step, layer] of fc.sample(props, { seed: 12, numRuns: 24 }).entries()) {
      rerender(both(layer, step));
      await settle();
      const differences = async () => {
        const { data } = await pixelsOf(byId('changed').parentElement);
        const half = data.length / 2;
        return data
          .subarray(0, half)
          .filter((value, index) => Math.abs(value - data[half + index]) > 2).length;
      };
      await expect.poll(differences, { message: `step ${step}` }).toBe(0);
    }
    expect(messages).toEqual([]);
  });

  test.each([
    ['appended', (slow) => [blue.src, swatch('#00e').src, slow]],
    ['put in place of the only tile', (slow) => [slow]],
  ])('an image that is %s leaves no hole while it loads', async (_, change) => {
    const scene = (tiles) => (
      <ParallaxScene data-testid="scene" height={100} style={GAP}>
        <Layer tiles={tiles} drift={-50} />
      </ParallaxScene>
    );
    const { rerender } = await show(scene([blue.src]));
    const slow = await commands.holdImage(swatch('#0f0').src);
    rerender(scene(change(slow)));
    await settle();
    expect(await countGapPixels(byId('scene'))).toBe(0);
    await commands.releaseImage(slow);
    await expect
      .poll(async () => (await pixelsOf(byId('scene'))).count((_red, green) => green > 200))
      .toBeGreaterThan(1000);
    expect(await countGapPixels(byId('scene'))).toBe(0);
  });

  test.each(['children', 'tiles'])(
    'one of the %s that grows out of view moves none in view',
    async (kind) => {
      const widths = (first) => [first, ...Array(9).fill(200)];
      const item = (width, index) => (
        <div key={index} data-testid={`item${index}`} style={{ width, height: 40 }} />
      );
      function Ticker({ first }) {
        const camera = useParallaxCamera();
        camera.moveTo({ x: 500 });
        const items = widths(first).map(item);
        const props =
          kind === 'tiles' ? { tiles: items.map((content) => ({ content })) } : { children: items };
        return (
          <ParallaxScene height={40} camera={camera}>
            <Layer repeat="x" {...props} />
          </ParallaxScene>
        );
      }
      const { rerender } = await show(<Ticker first={200} />);
      expect(placeOf(byId('item3')).x).toBe(100);
      rerender(<Ticker first={260} />);
      await settle();
      expect(placeOf(byId('item3')).x).toBe(100);
    },
  );

  test.each(SCROLL_DRIVERS)(
    'with %s, what changed while it was hidden is drawn on its return',
    async (_, style) => {
      const page = (mode) => (
        <Page style={style}>
          <Activity mode={mode}>
            <ParallaxScene data-testid="scene" height={400} style={GAP}>
              <Layer src={blue} depth={1} opacity={[1, 0]} />
            </ParallaxScene>
          </Activity>
        </Page>
      );
      const { rerender } = await show(page('visible'));
      await scrollTo(300);
      rerender(page('hidden'));
      await scrollTo(0);
      rerender(page('visible'));
      await settle();
      expect(await countGapPixels(byId('scene'))).toBe(0);
    },
  );

  test('a tile that loses its size is measured again', async () => {
    const scene = (tile) => (
      <ParallaxScene data-testid="scene" height={100} style={GAP}>
        <Layer tiles={[tile, swatch('#0f0')]} />
      </ParallaxScene>
    );
    const { rerender } = await show(scene({ ...blue, width: 300 }));
    rerender(scene(blue.src));
    await expect.poll(async () => (await pixelsOf(byId('scene'))).at(150, 50)).toEqual([0, 255, 0]);
  });
});

describe('readers reach the content', () => {
  const isSeen = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  };

  test.each([
    ['Shift+Tab', () => userEvent.tab({ shift: true })],
    ['find in page', () => window.find('Needle', false, true, true)],
    ['scrollIntoView', () => byId('link').scrollIntoView({ block: 'center' })],
  ])('%s from far below brings a link at depth 0.6 into view', async (_, reach) => {
    await show(
      <>
        <ParallaxScene height="100svh">
          <Layer depth={0.6} align="center">
            <a data-testid="link" href="#a">
              Needle
            </a>
          </Layer>
        </ParallaxScene>
        <Page above={3000}>
          <button>Last</button>
        </Page>
      </>,
    );
    document.querySelector('button').focus();
    await settle();
    await reach();
    await expect.poll(() => isSeen(byId('link'))).toBe(true);
    getSelection().removeAllRanges();
  });

  test('Tab goes once through 55 tiles, and out', async () => {
    const tiles = Array.from({ length: 55 }, (_, index) => ({
      content: <a href="#a">{index}</a>,
      width: 200,
    }));
    const { moveTo } = await showWithCamera(
      { height: 60 },
      <>
        <button>In</button>
        <Layer tiles={tiles} top={30} />
        <button>Out</button>
      </>,
    );
    await moveTo({ x: 4000 });
    document.querySelector('button').focus();
    const visited = [];
    while (visited.length < 56) {
      await userEvent.tab();
      await frames();
      visited.push(isSeen(document.activeElement) && document.activeElement.textContent);
    }
    expect(visited).toEqual([...tiles.map((_, index) => `${index}`), 'Out']);
  });

  test('on paper a scene shows its resting picture', async ({ onTestFinished }) => {
    onTestFinished(() => commands.emulateMedia({ media: null }));
    await show(
      <Page>
        <ParallaxScene height={400}>
          <Layer data-testid="ring" src={blue} drift={-90} depth={0.5} y={[50, 0]} />
        </ParallaxScene>
      </Page>,
    );
    await scrollTo(100);
    await commands.emulateMedia({ media: 'print' });
    expect([artOf('ring').x, placeOf(byId('ring')).y]).toEqual([0, 0]);
  });

  test('a tint takes no clicks', async () => {
    await show(
      <ParallaxScene height={100}>
        <button data-testid="under">Go</button>
        <Layer>
          <div style={{ height: '100%', background: 'linear-gradient(#0000,#000)' }} />
        </Layer>
      </ParallaxScene>,
    );
    expect(hitAt(10, 10)).toBe('under');
  });
});

describe('ordinary content', () => {
  test('a menu is over the heading and the next section, and a modal over everything', async () => {
    const page = (modal) => (
      <>
        <ParallaxScene height={80}>
          <Layer src={blue} depth={0.5} />
          <nav style={{ position: 'relative', height: 20 }}>
            <ul
              data-testid="menu"
              style={{
                position: 'absolute',
                zIndex: 9,
                top: 20,
                margin: 0,
                width: 100,
                height: 150,
              }}
            />
          </nav>
          <h1 data-testid="heading" style={{ margin: 0 }}>
            Heading
            {modal && (
              <div data-testid="modal" style={{ position: 'fixed', inset: 0, zIndex: 50 }} />
            )}
          </h1>
        </ParallaxScene>
        <ParallaxScene data-testid="next" height={400}>
          <Layer src={blue} />
        </ParallaxScene>
      </>
    );
    const { rerender } = await show(page(false));
    expect([hitAt(50, 30), hitAt(50, 160), hitAt(300, 30)]).toEqual(['menu', 'menu', 'heading']);
    rerender(page(true));
    await settle();
    expect(hitAt(300, 300)).toBe('modal');
  });

  test('a scene with a menu keeps its corners, its order of painting and what is placed against it', async () => {
    await show(
      <ParallaxScene data-testid="scene" height={200} style={{ ...GAP, borderRadius: 50 }}>
        <Layer src={blue} overscan={2} />
        <div style={{ height: 100, margin: '0 100px', background: '#0f0' }} />
        <b data-testid="badge" style={{ position: 'absolute', zIndex: 2, bottom: 0, height: 10 }} />
        <Layer src={swatch('#000')} left={300} width={50} />
      </ParallaxScene>,
    );
    const { at } = await pixelsOf(byId('scene'));
    expect([at(2, 2), at(50, 100), at(200, 50), at(320, 50)]).toEqual([
      [255, 255, 255],
      [0, 0, 255],
      [0, 255, 0],
      [0, 0, 0],
    ]);
    expect(placeOf(byId('badge')).y).toBe(190);
  });

  test.each([{}, { repeat: 'x' }])(
    'a sentence in a layer %j stays on one line, in the middle',
    async (props) => {
      await show(
        <ParallaxScene height={100}>
          <Layer align="center" {...props}>
            Made for <b data-testid="word">you</b> today
          </Layer>
        </ParallaxScene>,
      );
      const word = byId('word');
      const line = new Range();
      line.selectNodeContents(word.parentElement);
      const { top, height } = line.getBoundingClientRect();
      expect([height, top + height / 2, word.parentElement.innerText]).toEqual([
        expect.closeTo(word.offsetHeight, -1),
        expect.closeTo(50, -0.5),
        'Made for you today',
      ]);
    },
  );

  test('text that comes and goes beside aligned content remounts nothing', async () => {
    const scene = (message) => (
      <ParallaxScene height={100}>
        <Layer align="center">
          <input data-testid="field" />
          {message}
        </Layer>
      </ParallaxScene>
    );
    const { rerender } = await show(scene(''));
    const field = byId('field');
    rerender(scene('Thank you'));
    expect(byId('field')).toBe(field);
  });

  test('in a repeating layer a ref is set, and a controlled radio is checked in every copy', async () => {
    const ref = createRef();
    const scene = (chosen) => (
      <ParallaxScene height={50}>
        <Layer repeat="x">
          <label ref={ref} style={{ width: 500 }}>
            {['a', 'b'].map((value) => (
              <input
                key={value}
                type="radio"
                name="plan"
                value={value}
                checked={value === chosen}
                readOnly
              />
            ))}
          </label>
        </Layer>
      </ParallaxScene>
    );
    const checked = () =>
      [...document.querySelectorAll(':checked')].map(({ value }) => value).join('');
    const { rerender } = await show(scene('a'));
    expect([ref.current, checked()]).toEqual([document.querySelector('label'), 'aaaa']);
    rerender(scene('b'));
    expect(checked()).toBe('bbbb');
  });

  test('lazy images in a strip are loaded before they come into view', async () => {
    await show(
      <ParallaxScene height={50}>
        <Layer drift={-9}>
          {Array.from({ length: 30 }, (_, key) => (
            <img key={key} src={blue.src} alt="" loading="lazy" width={400} />
          ))}
        </Layer>
      </ParallaxScene>,
    );
    expect(new Set([...document.images].map(({ loading }) => loading))).toEqual(new Set(['eager']));
  });

  test('bands that touch do not tear under the pointer', async () => {
    await show(
      <ParallaxScene data-testid="scene" height={400} pointer style={GAP}>
        {[0, 25, 50, 75].map((top) => (
          <Layer key={top} src={blue} depth={0.3} top={`${top}%`} height="25%" />
        ))}
      </ParallaxScene>,
    );
    for (const y of [2, 398]) {
      await moveMouse(2, y);
      await frames(3);
      await untilAsleep();
      expect(await countGapPixels(byId('scene'))).toBe(0);
    }
  });
});

test('under a smooth scroller that moves the page by a transform, layers follow in the same frame', async () => {
  await show(
    <div style={{ height: 4000 }}>
      <div style={{ position: 'fixed', inset: 0, overflow: 'hidden' }}>
        <div data-testid="content">
          <Page>
            <ParallaxScene height={600}>
              <Layer data-testid="far" src={blue} depth={0.7} />
            </ParallaxScene>
          </Page>
        </div>
      </div>
    </div>,
  );
  await scrollTo(400);
  for (const moved of [100, 250, 400]) {
    await frames();
    byId('content').style.transform = `translateY(${-moved}px)`;
    await untilDrawn();
    expect(placeOf(byId('far')).y).toBeCloseTo(0.7 * moved, 0);
  }
  await untilAsleep();
});
