// Whatever the page, some scroll position shows each link whole, opaque and clickable.
// `VITE_RUNS=500 VITE_SEED=1 npm test -- never-lost` tries many more pages.
import { cleanup, render } from '@testing-library/react';
import fc from 'fast-check';
import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
} from 'react-parallax-scene';
import { expect, test } from 'vitest';
import { Space } from './support/entrance.js';
import { frames, scrollTo, sizeWindow, swatch } from './support/index.js';

const numRuns = Number(import.meta.env.VITE_RUNS ?? 12);
const seed = Number(import.meta.env.VITE_SEED ?? 7);
const VIEW = 400;
const STEP = 20;

/** Keyframes that show their element in the middle of a long page. One that never does is the author's choice. */
const keyframes = fc.constantFrom(
  { scroll: 'enter', y: [48, 0], opacity: [0, 1] },
  { scroll: 'enter', scale: [0, 1] },
  { scroll: 'enter', x: [-600, 0], blur: [8, 0], range: [0.2, 1] },
  { scroll: 'cover', opacity: [0, 1, 1, 0], y: [30, 0, 0, -30] },
  { scroll: 'cover', opacity: [0, 1], range: [0, 0.4] },
  { scroll: 'cover', opacity: [1, 0], range: [0.6, 1] },
  { scroll: 'cover', x: [600, 0, 0, -600] },
  { scroll: 'cover', depth: -0.3 },
  { scroll: 'cover', depth: 0.5 },
  { scroll: 'exit', opacity: [1, 0], depth: 0.4 },
  { scroll: false, opacity: [0, 1], scale: [0, 1] },
);

const link = (key?, style?) => (
  <a key={key} href="#a" style={{ display: 'block', width: 60, height: 20, ...style }}>
    Link
  </a>
);
const art = swatch('#00f');

const BLOCKS = {
  element: (props) => <Parallax {...props}>{link()}</Parallax>,
  card: (props) => (
    <section style={{ height: 80 }}>
      <ParallaxBackground src={art} {...props} />
      {link()}
    </section>
  ),
  scene: ({ scroll, ...props }) => (
    <ParallaxScene scroll={scroll} height={100}>
      <Layer src={art} depth={0.5} />
      <Layer align="center" {...props}>
        {link()}
      </Layer>
    </ParallaxScene>
  ),
  story: ({ x, depth }) => (
    <ParallaxScene scroll="pin" height={depth ? '60svh' : undefined} distance={600}>
      <Layer src={art} />
      {[0, 1].map((index) => (
        <Layer
          key={index}
          align="center"
          range={[index / 2, (index + 1) / 2]}
          {...(x ? { x: [600, 0, 0, -600] } : { opacity: [0, 1, 1, 0] })}
        >
          {link()}
        </Layer>
      ))}
    </ParallaxScene>
  ),
  gallery: () => (
    <ParallaxScene scroll="pin" distance={300} pan={{ x: [0, 500] }}>
      <Layer repeat={false} tiles={[0, 1, 2].map(() => ({ content: link(), width: 300 }))} />
    </ParallaxScene>
  ),
};

const HOSTS = {
  page: {},
  wrapper: { overflowX: 'hidden' },
  scroller: { height: VIEW - 50, overflow: 'auto' },
  transformed: { transform: 'translateX(4px)' },
  drawer: { position: 'fixed', inset: '0 40px', overflow: 'auto', transform: 'translateX(4px)' },
};

const pages = fc.record({
  blocks: fc.array(fc.tuple(fc.constantFrom(...Object.keys(BLOCKS)), keyframes), {
    minLength: 1,
    maxLength: 2,
  }),
  above: fc.constantFrom(0, 150, 500),
  below: fc.constantFrom(0, 150, 500),
  host: fc.constantFrom(...Object.keys(HOSTS)),
  state: fc.constantFrom('playing', 'playing', 'paused on the way', 'paused', 'reduced'),
  pausedAt: fc.integer({ min: 0, max: 100 }),
});

function Page({ blocks, above, below, host, state, paused }) {
  return (
    <ParallaxConfig paused={paused} reducedMotion={state === 'reduced' ? 'always' : 'never'}>
      <div id="host" style={HOSTS[host]}>
        <Space height={above} />
        {blocks.map(([kind, props], index) => (
          <div key={index} style={{ marginTop: index && 120 }}>
            {BLOCKS[kind](props)}
          </div>
        ))}
        <Space height={below} />
      </div>
    </ParallaxConfig>
  );
}

function isShown(element) {
  // A row that nothing plays is the reader's to scroll.
  const row = element.closest('[tabindex="0"]');
  if (row) row.scrollLeft += element.getBoundingClientRect().x - row.getBoundingClientRect().x;
  const { left, top, right, bottom, width } = element.getBoundingClientRect();
  const corners = [
    [left + 1, top + 1],
    [right - 2, bottom - 2],
  ];
  if (width < 59 || corners.some(([x, y]) => document.elementFromPoint(x, y) !== element))
    return false;
  for (let each = element; each; each = each.parentElement) {
    const { opacity, filter } = getComputedStyle(each);
    if (opacity < 0.99 || parseFloat(filter.slice('blur('.length)) > 0.1) return false;
  }
  return true;
}

/** Nothing waits for an easing, whose time is the machine's. */
function finishEasings() {
  for (const animation of document.getAnimations())
    if (animation.timeline === document.timeline && animation.playState === 'running')
      animation.finish();
}

test(
  'every link on a random page can be read',
  { timeout: numRuns * 20_000 },
  async ({ onTestFinished }) => {
    onTestFinished(await sizeWindow(500, VIEW));
    const check = async (page) => {
      const { rerender } = render(<Page {...page} paused={page.state === 'paused'} />);
      await frames(10);
      const host = document.getElementById('host');
      const scroller = host.style.overflow === 'auto' ? host : document.documentElement;
      const range = () => scroller.scrollHeight - scroller.clientHeight;
      if (page.state === 'paused on the way') {
        await scrollTo((range() * page.pausedAt) / 100, scroller);
        rerender(<Page {...page} paused />);
        await frames(5);
      }
      let unseen = [...host.querySelectorAll('a')];
      for (let top = 0; unseen.length && top < range() + 3 * STEP; top += STEP) {
        scroller.scrollTo(0, top);
        await frames(2);
        finishEasings();
        unseen = unseen.filter((each) => !isShown(each));
      }
      expect(unseen.length).toBe(0);
    };
    await fc.assert(
      fc.asyncProperty(pages, check).afterEach(() => {
        cleanup();
        scrollTo(0);
      }),
      { seed, numRuns, endOnFailure: true },
    );
  },
);
