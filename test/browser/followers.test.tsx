import { createPortal } from 'react-dom';
import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
} from 'react-parallax-scene';
import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { byId, frames, recordConsole, scrollTo, show, swatch } from './support/index.js';

const box = (id) => byId(id).getBoundingClientRect();
const opacity = (id) => +getComputedStyle(byId(id)).opacity;
const poll = (read) => expect.poll(() => Math.round(read()) + 0, { timeout: 4000 });
const Space = () => <div style={{ height: 1500 }} />;

/** As a router's link does. */
function scrollToTarget(event) {
  event.preventDefault();
  document.querySelector(event.currentTarget.hash).scrollIntoView();
}

const Story = ({ children = null, ...scene }) => (
  <>
    <Space />
    <ParallaxScene scroll="pin" distance={1000} {...scene}>
      {children}
    </ParallaxScene>
    <Space />
  </>
);

describe('in a pinned scene', () => {
  test('elements, staggered children and backgrounds play on its progress, with no script', async () => {
    await show(
      <Story>
        <Parallax data-testid="part" x={[0, 200]}>
          Part
        </Parallax>
        <Parallax stagger={0} x={[0, 400]}>
          <p data-testid="child">Child</p>
        </Parallax>
        <div style={{ height: 100 }}>
          <ParallaxBackground src={swatch('#00f', 30, 20)} opacity={[1, 0]} />
        </div>
        <Parallax data-testid="own" scroll="enter" x={[100, 0]}>
          Own
        </Parallax>
      </Story>,
    );
    await scrollTo(1750);
    await poll(() => box('part').x).toBe(50);
    expect(box('child').x).toBeCloseTo(100, 0);
    expect(box('own').x).toBe(0);
    expect(+getComputedStyle(document.querySelector('.rps-cover')).opacity).toBeCloseTo(0.75, 2);
    expect(byId('part').getAnimations()[0]).toBeInstanceOf(CSSAnimation);
  });

  test('one that a portal takes out of it rests', async () => {
    await show(
      <Story>
        {createPortal(
          <Parallax data-testid="out" opacity={[0, 1]}>
            Out
          </Parallax>,
          document.body,
        )}
      </Story>,
    );
    await scrollTo(9000);
    await poll(() => opacity('out')).toBe(1);
  });

  test('Tab goes to where a part has faded in', async () => {
    await show(
      <Story>
        <Parallax data-testid="part" opacity={[0, 1, 0]} range={[0.6, 0.9]}>
          <a href="#buy">Buy</a>
        </Parallax>
      </Story>,
    );
    await frames(10);
    await userEvent.tab();
    await poll(() => opacity('part') * 10).toBe(10);
  });

  test('one that rests outside the scene is played into it', async () => {
    await show(
      <Story>
        <Layer>
          <Parallax data-testid="part" x={[0, -600]} style={{ marginLeft: '110%', width: 300 }}>
            Part
          </Parallax>
        </Layer>
      </Story>,
    );
    await scrollTo(2500);
    await poll(() => box('part').x).toBe(Math.round(document.body.clientWidth * 1.1 - 600));
  });

  test('its parts rest under a breakpoint that turns its scroll off', async () => {
    await show(
      <Story breakpoints={{ '(min-width: 1px)': { scroll: false } }}>
        <Parallax data-testid="part" x={[0, 400]} opacity={[0, 1, 0]}>
          Part
        </Parallax>
      </Story>,
    );
    await scrollTo(1490);
    expect([box('part').x, opacity('part')]).toEqual([0, 1]);
  });

  test('Tab finds each staggered child, and what follows the scene by name', async () => {
    await show(
      <>
        <Story timeline="tour">
          <Parallax stagger={0.3} opacity={[0, 1, 0]}>
            {[0, 1, 2].map((index) => (
              <a key={index} href="#link" data-testid={index}>
                Link
              </a>
            ))}
          </Parallax>
        </Story>
        <Parallax
          as="a"
          href="#link"
          data-testid={3}
          follow="tour"
          opacity={[1, 0]}
          range={[0.1, 0.3]}
          style={{ position: 'fixed', top: 0 }}
        >
          Link
        </Parallax>
      </>,
    );
    await frames(5);
    for (const index of [0, 1, 2, 3]) {
      await userEvent.tab();
      await expect.poll(() => opacity(index)).toBeGreaterThan(0.85);
    }
  });

  test('a click goes nowhere when the site has only noted a chapter in the address', async () => {
    await show(
      <Story>
        <Layer opacity={[0, 1, 0]}>
          <h2 id="two">Two</h2>
        </Layer>
      </Story>,
    );
    await frames(5);
    history.replaceState(null, '', '#two');
    onTestFinished(() => history.replaceState(null, '', location.pathname + location.search));
    await scrollTo(3000);
    document.body.click();
    await frames(20);
    expect(scrollY).toBe(3000);
  });

  test('where chapters follow each other, its parts rest', async () => {
    await show(
      <ParallaxConfig paused>
        <Story>
          <Layer opacity={[1, 0]}>
            <Parallax data-testid="part" opacity={[0, 1]} range={[0.8, 1]}>
              One
            </Parallax>
          </Layer>
          <Layer opacity={[0, 1]}>
            <p>Two</p>
          </Layer>
        </Story>
      </ParallaxConfig>,
    );
    await scrollTo(1500);
    expect(opacity('part')).toBe(1);
  });
});

describe('timeline and follow', () => {
  const Bar = ({ id = 'bar', follow }) => (
    <Parallax
      data-testid={id}
      follow={follow}
      x={[0, 400]}
      style={{ position: 'fixed', top: 0, left: 0, width: 10, height: 10 }}
    />
  );

  test('each follower plays on the progress of its name, from anywhere', async () => {
    await show(
      <>
        <Bar follow="the tour" />
        <Bar id="read" follow="article" />
        <Story timeline="the tour" />
        <Parallax timeline="article" scroll="exit" style={{ height: 800 }} />
        <Space />
      </>,
    );
    await scrollTo(1750);
    await poll(() => box('bar').x).toBe(100);
    expect(box('read').x).toBe(0);
    await scrollTo(document.querySelector('[data-rps-scroll=exit]').offsetTop + 400);
    await poll(() => box('read').x).toBe(200);
    expect(box('bar').x).toBe(400);
  });

  test('a scene can follow an element', async () => {
    const messages = recordConsole();
    await show(
      <>
        <ParallaxScene follow="text" height={100} style={{ position: 'sticky', top: 0 }}>
          <Layer data-testid="layer" opacity={[1, 0]}>
            Caption
          </Layer>
        </ParallaxScene>
        <Parallax timeline="text" scroll="exit" style={{ height: 800 }} />
        <Space />
      </>,
    );
    await scrollTo(300);
    await poll(() => opacity('layer') * 100).toBe(75);
    expect(messages).toEqual([]);
  });

  test('a name that nothing declares gets a warning and the element rests, until something does', async () => {
    const messages = recordConsole();
    const page = (name) => (
      <>
        <Parallax data-testid="caption" follow="tuor" opacity={[0, 1]}>
          Caption
        </Parallax>
        <Story timeline={name} />
      </>
    );
    const view = await show(page('tour'));
    await poll(() => opacity('caption')).toBe(1);
    expect(messages).toEqual([expect.stringContaining('follow is "tuor"')]);
    view.rerender(page('tuor'));
    await poll(() => opacity('caption')).toBe(0);
  });
});

describe('stacking cards', () => {
  const Stack = ({ heights = [300, 300, 300], paused = false, wrapper = {} }) => (
    <ParallaxConfig paused={paused}>
      <div style={wrapper}>
        <div style={{ height: 100 }} />
        <div>
          {heights.map((height, index) => (
            <Parallax
              key={index}
              data-testid={index}
              scroll="stack"
              top={20 * (index + 1)}
              scale={[1, 0.8]}
              style={{ height, marginBottom: 50, background: '#fff' }}
            >
              <a href="#card">Card {index}</a>
            </Parallax>
          ))}
          <Space />
        </div>
      </div>
    </ParallaxConfig>
  );

  test.each([{}, { overflowX: 'hidden' }])(
    'a card sticks, and plays from the touch of the next until that sticks (%o)',
    async (wrapper) => {
      await show(<Stack wrapper={wrapper} />);
      // The second card starts at 450. It touches the first at 320 on the screen, and sticks at 40.
      for (const [top, height] of [
        [130, 300],
        [270, 270],
        [410, 240],
      ]) {
        await scrollTo(top);
        await poll(() => box(0).height).toBe(height);
        expect(box(0).top).toBeCloseTo(20, 0);
      }
      await scrollTo(1200);
      expect([box(1).top, box(2).top, box(2).height]).toEqual([40, 60, 300]);
    },
  );

  test('in a scroller with padding it plays from the touch too, and again after the cards grow', async () => {
    const wrapper = { height: 500, paddingTop: 30, overflow: 'auto' };
    const { container, rerender } = await show(<Stack wrapper={wrapper} />);
    container.firstElementChild.scrollTop = 270;
    await poll(() => box(0).height).toBe(270);
    rerender(<Stack wrapper={wrapper} heights={[400, 300, 300]} />);
    container.firstElementChild.scrollTop = 320;
    await poll(() => box(0).height).toBe(360);
  });

  test('a card stays as far covered as it was when its list ended', async () => {
    const card = { scroll: 'stack', opacity: [1, 0] } as const;
    await show(
      <div style={{ paddingBottom: 3000 }}>
        <Parallax {...card} data-testid="first" style={{ height: 400 }} />
        <Parallax {...card} style={{ height: 100 }} />
      </div>,
    );
    await scrollTo(300);
    await poll(() => getComputedStyle(byId('first')).opacity * 100).toBe(75);
  });

  test('it plays in a scroller that its cards only just overflow', async () => {
    const { container } = await show(
      <div style={{ height: 500, overflow: 'hidden auto' }}>
        <Parallax data-testid={0} scroll="stack" scale={[1, 0.5]} style={{ height: 300 }} />
        <Parallax scroll="stack" style={{ height: 300 }} />
      </div>,
    );
    container.firstElementChild.scrollTop = 60;
    await poll(() => box(0).height).toBe(270);
  });

  test('a card taller than the window is read to its end before the next covers it', async () => {
    await show(<Stack heights={[1500, 300]} />);
    await frames(10);
    await scrollTo(1600 - innerHeight + 40);
    expect(box(0).bottom).toBeCloseTo(innerHeight, 0);
    expect(box(0).height).toBe(1500);
    expect(box(1).top).toBeGreaterThan(innerHeight);
  });

  test('the keyboard uncovers the card that it goes back to', async () => {
    await show(<Stack />);
    await frames(10);
    byId(2).firstElementChild.focus();
    await scrollTo(1200);
    await userEvent.tab({ shift: true });
    await poll(() => box(2).top - box(1).bottom).toBeGreaterThan(-2);
  });

  const showInCards = (card, keyframes) =>
    show(
      <div>
        <Space />
        {[0, 1].map((id) => (
          <Parallax key={id} scroll="stack" {...card}>
            <Parallax data-testid={id} {...keyframes} style={{ height: 50 }} />
          </Parallax>
        ))}
        <Space />
      </div>,
    );

  test('what fades in inside a card is whole by the time that the card sticks', async () => {
    await showInCards(
      { top: 100, style: { paddingTop: 500 } },
      { range: [0.1, 0.5], opacity: [0, 1] },
    );
    for (const [top, percent] of [
      [1200, 0],
      [1400, 100],
      [1420, 100],
    ]) {
      await scrollTo(top);
      await poll(() => opacity(0) * 100).toBe(percent);
    }
  });

  test('what comes and goes inside a card is at rest when the card sticks', async () => {
    await showInCards({ top: 20, style: { height: 400 } }, { x: [-600, 0, 0, 600] });
    await scrollTo(1480);
    await frames(20);
    await poll(() => box(0).x).toBe(0);
  });

  test('a smooth scroll to a later card takes it to its top', async () => {
    await show(
      <>
        <style>{'html{scroll-behavior:smooth}'}</style>
        <a href="#last" style={{ position: 'fixed' }} onClick={scrollToTarget}>
          Last
        </a>
        <Space />
        <div>
          <Parallax scroll="stack" style={{ height: 300 }} />
          <Parallax id="last" data-testid="last" scroll="stack" style={{ height: 300 }} />
          <Space />
        </div>
      </>,
    );
    await frames(10);
    document.querySelector('a').click();
    await poll(() => box('last').top).toBe(0);
  });

  test('a hidden card is passed over', async () => {
    await show(<Stack />);
    byId(1).hidden = true;
    await scrollTo(600);
    await poll(() => box(0).height).toBe(240);
  });

  test.each([
    ['playing', {}, 'brightness(0.5) 0.5'],
    ['reduced', { reducedMotion: 'always' }, 'brightness(1) 1'],
    ['turned off', { breakpoints: { '(min-width: 1px)': { scroll: false } } }, 'brightness(1) 1'],
  ])('only a card that is covered is dimmed: %s', async (_, props, first) => {
    const dims = { opacity: [1, 0.5], keyframes: { filter: ['brightness(1)', 'brightness(0.5)'] } };
    await show(
      <div>
        {[0, 1].map((id) => (
          <Parallax key={id} data-testid={id} scroll="stack" {...dims} {...props}>
            <div style={{ height: 300 }} />
          </Parallax>
        ))}
        <Space />
      </div>,
    );
    await scrollTo(400);
    await frames(10);
    const drawn = (id) => `${getComputedStyle(byId(id)).filter} ${opacity(id)}`;
    await expect.poll(() => [drawn(0), drawn(1)]).toEqual([first, 'brightness(1) 1']);
  });

  test('in the still state the cards follow each other', async () => {
    await show(<Stack paused />);
    await scrollTo(400);
    expect([0, 1, 2].map((id) => [box(id).top, box(id).height])).toEqual([
      [-300, 300],
      [50, 300],
      [400, 300],
    ]);
  });
});
