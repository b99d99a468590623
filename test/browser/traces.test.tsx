// An entrance leaves the page as it would be without it.
import { Layer, Parallax, ParallaxScene } from 'react-parallax-scene';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { SCROLL_DRIVERS } from './support/drivers.js';
import { boxOf, Entrance, opacityOf, Space } from './support/entrance.js';
import { byId, frames, moveMouse, scrollTo, show } from './support/index.js';

const widthOfPage = () => document.documentElement.scrollWidth;

describe.each(SCROLL_DRIVERS)('played by %s', (_, style) => {
  const showPage = (ui) =>
    show(
      <div style={style}>
        <Space height={1000} />
        {ui}
        <Space />
      </div>,
    );

  test("once it has finished, menus, overlays and the site's hover work, and it plays back", async ({
    onTestFinished,
  }) => {
    await moveMouse(1200, 10);
    onTestFinished(() => moveMouse(1200, 10));
    await showPage(
      <>
        <style>{'.lifts:hover{translate:0 -8px}'}</style>
        <Entrance className="lifts">
          <div
            data-testid="menu"
            style={{ position: 'absolute', zIndex: 5, width: 50, height: 200 }}
          />
          <div data-testid="overlay" style={{ position: 'fixed', top: 0, width: 5, height: 5 }} />
        </Entrance>
        <Entrance id="next" />
      </>,
    );
    for (let round = 0; round < 2; round++) {
      await scrollTo(390);
      await expect.poll(() => boxOf('overlay').top).toBe(0);
      expect(document.elementFromPoint(10, 760)).toBe(byId('menu'));
      await scrollTo(250);
      expect(opacityOf()).toBeCloseTo(0.5);
    }
    await scrollTo(500);
    await moveMouse(300, 550);
    await expect.poll(() => boxOf().top).toBe(492);
  });

  test.each([
    ['scroll keyframes', {}],
    ['a loop', { scroll: false, loop: 100 }],
  ])("the site's own animation plays beside %s", async (__, props) => {
    await showPage(
      <>
        <style>{'@keyframes own{0%,to{color:#0f0}}.own{animation:own 9s infinite}'}</style>
        <Entrance className="own" {...props} />
      </>,
    );
    await scrollTo(250);
    await expect.poll(() => getComputedStyle(byId('entrance')).color).toBe('rgb(0, 255, 0)');
    await expect.poll(opacityOf).toBeCloseTo(props.loop ? 0 : 0.5, 1);
  });

  test.each([{}, { range: [0.3, 1] }])('a link to it lands on it, with %j', async (props) => {
    await showPage(<Entrance {...props} />);
    await scrollTo(200 + 15);
    expect(boxOf().top).toBeCloseTo(785 + 48 * (props.range ? 1 : 0.85), 0);
    await scrollTo(0);
    byId('entrance').scrollIntoView();
    await frames(3);
    expect(boxOf().top).toBe(0);
  });

  test('a variable serves as an easing', async () => {
    await showPage(
      <div style={{ '--ease': 'steps(1)', display: 'flex' }}>
        <Entrance easing="var(--ease)" />
        <Entrance id="unset" easing="var(--unset)" />
      </div>,
    );
    await scrollTo(250);
    await expect.poll(() => [opacityOf(), opacityOf('unset')]).toEqual([0, expect.closeTo(0.5)]);
  });
});

test('focus with preventScroll does not scroll', async () => {
  await show(
    <>
      <button>First</button>
      <Space />
      <Parallax depth={0.3}>
        <button data-testid="element">Second</button>
      </Parallax>
      <ParallaxScene scroll="pin">
        <Layer opacity={[0, 1]}>
          <button data-testid="layer">Third</button>
        </Layer>
      </ParallaxScene>
      <Space />
    </>,
  );
  await userEvent.tab();
  for (const id of ['element', 'layer']) {
    byId(id).focus({ preventScroll: true, focusVisible: true });
    await frames(10);
    expect(scrollY).toBe(0);
  }
});

test.each([
  ['a wrapper', {}],
  ['the body', { display: 'contents' }],
])(
  'what slides in from the side is clipped at %s, unless the page is wide anyway',
  async (_, style) => {
    const page = (width) => (
      <div style={style}>
        <Space height={750} />
        <Parallax scroll="enter" x={[100, 0]} style={{ height: 100, margin: '0 10px' }} />
        <div data-testid="table" style={{ width, height: width }} />
      </div>
    );
    const { rerender, container } = await show(page(1000));
    Object.assign(container.style, style);
    dispatchEvent(new Event('resize'));
    await expect.poll(widthOfPage).toBe(document.documentElement.clientWidth);
    rerender(page(2000));
    await expect.poll(widthOfPage).toBe(2000);
  },
);

test('an element that depth brings into view early already holds its first stop', async () => {
  await show(
    <>
      <Space height={1000} />
      <Parallax data-testid="box" depth={0.3} y={[60, -60]} style={{ height: 100 }} />
      <Space />
    </>,
  );
  await scrollTo(198);
  const { top } = boxOf('box');
  await scrollTo(202);
  expect(Math.abs(boxOf('box').top - top)).toBeLessThan(5);
});

test("looking for sideways overflow starts none of the site's transitions", async () => {
  await show(
    <>
      <Parallax data-testid="box" style={{ width: 50, rotate: '6deg', transition: 'rotate 100s' }}>
        Text
      </Parallax>
      <Parallax x={5} style={{ height: 5 }} />
    </>,
  );
  expect(getComputedStyle(byId('box')).rotate).toBe('6deg');
});
