import { Activity, useState } from 'react';
import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
} from 'react-parallax-scene';
import { describe, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { SCROLL_DRIVERS } from './support/drivers.js';
import { boxOf, opacityOf, Space } from './support/entrance.js';
import { byId, frames, recordConsole, scrollTo, settle, show, swatch } from './support/index.js';

// Long, so that only the test moves them on.
const RISE = { once: true, duration: 100, y: [32, 0], opacity: [0, 1], easing: 'linear' };
const timed = () =>
  document
    .getAnimations()
    .filter((each) => each.animationName && each.timeline === document.timeline);
const seek = (seconds) => timed().forEach((animation) => (animation.currentTime = seconds * 1000));
const finish = () => (timed().forEach((animation) => animation.finish()), settle());
const topOf = (id) => Math.round(boxOf(id).top + scrollY);
const item = (id) => <li key={id} data-testid={id} style={{ height: 50 }} />;
const list = { as: 'ul', style: { margin: 0 } };

describe.each(SCROLL_DRIVERS)('beside scroll motion that %s plays', (_, style) => {
  test('it waits where it will be, plays when it comes into view, and never again', async () => {
    const page = (paused) => (
      <ParallaxConfig paused={paused}>
        <div style={style}>
          <Space height={1000} />
          <Parallax
            {...RISE}
            data-testid="card"
            depth={0.001}
            className="card"
            style={{ height: 100 }}
          />
          <Space />
        </div>
      </ParallaxConfig>
    );
    const { rerender } = await show(page(false));
    expect([opacityOf('card'), timed().length]).toEqual([0, 0]);
    await scrollTo(600);
    await expect.poll(() => timed().length).toBe(2);
    seek(25);
    expect([opacityOf('card'), topOf('card')]).toEqual([expect.closeTo(0.25), 1024]);
    await finish();
    for (const paused of [true, false]) {
      await scrollTo(0);
      rerender(page(paused));
      await scrollTo(600);
      expect([opacityOf('card'), topOf('card')]).toEqual([1, 1000]);
    }
  });

  test('staggered children follow the scroll in turn, and the last one finishes', async () => {
    await show(
      <div style={style}>
        <Space height={1000} />
        <Parallax
          as="p"
          scroll="enter"
          stagger={0.2}
          keyframes={{ color: ['#000', '#0000c8'] }}
          style={{ margin: 0, height: 100 }}
        >
          {['a', 'b', 'c'].map((id) => (
            <span key={id} data-testid={id}>
              word{' '}
            </span>
          ))}
        </Parallax>
        <Space />
      </div>,
    );
    const blues = () =>
      ['a', 'b', 'c'].map((id) => +getComputedStyle(byId(id)).color.match(/\d+/g)[2]);
    await scrollTo(230);
    await expect.poll(blues).toEqual([100, 33, 0]);
    await scrollTo(300);
    expect(blues()).toEqual([200, 200, 200]);
  });

  test('keyframes play any property, custom ones too, and rest at their last stop while colours go on', async () => {
    const page = (paused) => (
      <ParallaxConfig paused={paused}>
        <div style={style}>
          <Space height={1000} />
          <Parallax
            data-testid="box"
            scroll="enter"
            keyframes={{
              clipPath: ['inset(40px)', 'inset(0px)'],
              'border-radius': [0, 20],
              backgroundColor: ['#000', '#0000c8'],
              '--myWidth': ['0px', '200px'],
              offsetPath: 'path("M0 0 H400")',
              offsetDistance: ['0%', '100%'],
            }}
            style={{ height: 100, width: 100, offsetAnchor: '0 0' }}
          >
            <div data-testid="inner" style={{ width: 'var(--myWidth)' }} />
          </Parallax>
          <Space />
        </div>
      </ParallaxConfig>
    );
    const state = () => {
      const { clipPath, borderRadius, backgroundColor, offsetDistance } = getComputedStyle(
        byId('box'),
      );
      return [clipPath, borderRadius, backgroundColor, offsetDistance, boxOf('inner').width];
    };
    const { rerender } = await show(page(false));
    await scrollTo(250);
    const rounded = () =>
      state()
        .join()
        .replace(/[\d.]+/g, (number) => Math.round(number));
    await expect.poll(rounded).toBe('inset(20px),10px,rgb(0, 0, 100),50%,100');
    rerender(page(true));
    await expect.poll(rounded).toBe('inset(0px),20px,rgb(0, 0, 100),100%,200');
  });
});

test('children take turns among those that come into view, and later ones play alone', async () => {
  let add;
  function Items() {
    const [ids, setIds] = useState(['a', 'b', 'c']);
    add = () => setIds(['first', ...ids, 'd']);
    return ids.map(item);
  }
  await show(
    <>
      <Space height={1000} />
      <Parallax {...RISE} {...list} delay={5} stagger={10}>
        <Items />
      </Parallax>
      <Space />
    </>,
  );
  await scrollTo(290);
  await expect.poll(() => timed().length).toBe(4);
  seek(25);
  expect(['a', 'b', 'c'].map(opacityOf)).toEqual(
    [0.2, 0.1, 0].map((value) => expect.closeTo(value)),
  );
  await finish();
  await scrollTo(600);
  await expect.poll(() => timed().length).toBe(2);
  seek(25);
  expect(opacityOf('c')).toBeCloseTo(0.2);
  await finish();

  add();
  await expect.poll(() => timed().length).toBe(4);
  seek(25);
  expect(['first', 'a', 'b', 'c', 'd'].map(opacityOf)).toEqual(
    [0.2, 1, 1, 1, 0.1].map((value) => expect.closeTo(value)),
  );
});

test('a reader who jumps past it, tabs into it, links to it or prints finds it whole', async ({
  onTestFinished,
}) => {
  await show(
    <>
      {['passed', 'focused', 'linked', 'printed'].map((id) => (
        <div key={id} style={{ marginTop: 1500 }}>
          <Parallax {...RISE} data-testid={id} tabIndex={0} style={{ height: 50 }} />
        </div>
      ))}
    </>,
  );
  await scrollTo(2000);
  await expect.poll(() => opacityOf('passed')).toBe(1);
  byId('focused').focus();
  expect(opacityOf('focused')).toBe(1);
  byId('linked').scrollIntoView();
  await settle();
  await finish();
  expect([boxOf('linked').top, opacityOf('linked'), opacityOf('printed')]).toEqual([0, 1, 0]);
  onTestFinished(() => commands.emulateMedia({ media: null }));
  await commands.emulateMedia({ media: 'print' });
  expect(opacityOf('printed')).toBe(1);
});

test('it stays at its last stop, and then leaves `animation` and stacking to the site', async () => {
  await show(
    <>
      <style>{'@keyframes own{0%,to{color:#0f0}}.own{animation:own 9s infinite}'}</style>
      <Parallax once x={[0, 70]} duration={100} data-testid="moved" />
      <Parallax {...RISE} className="own" data-testid="card" style={{ marginTop: 100 }}>
        <div data-testid="overlay" style={{ position: 'fixed', top: 0 }} />
      </Parallax>
    </>,
  );
  await finish();
  expect([boxOf('moved').left, boxOf('overlay').top, getComputedStyle(byId('card')).color]).toEqual(
    [70, 0, 'rgb(0, 255, 0)'],
  );
});

test('in the still state it only fades', async () => {
  await show(<Parallax {...RISE} data-testid="card" reducedMotion="always" />);
  seek(50);
  expect([opacityOf('card'), boxOf('card').top]).toEqual([expect.closeTo(0.5), 0]);
});

test('layers and backgrounds play once too', async () => {
  await show(
    <>
      <Space height={1000} />
      <ParallaxScene height={100}>
        <Layer {...RISE} data-testid="layer" depth={0.5} className="title">
          Text
        </Layer>
      </ParallaxScene>
      <section style={{ height: 100 }}>
        <ParallaxBackground {...RISE} src={swatch('#00f')} />
      </section>
      <Space />
    </>,
  );
  const opacities = () => [
    opacityOf('layer'),
    +getComputedStyle(document.querySelector('img').parentElement).opacity,
  ];
  expect(opacities()).toEqual([0, 0]);
  await scrollTo(600);
  await frames(3);
  seek(50);
  expect(opacities()).toEqual([expect.closeTo(0.5), expect.closeTo(0.5)]);
});

test('in a marquee it plays with the layer, and does not wait to drift into view', async () => {
  await show(
    <ParallaxScene height="auto">
      <Layer drift={-10}>
        <div style={{ width: 3000, height: 50 }} />
        <Parallax data-testid="far" {...RISE} style={{ width: 100, height: 50 }} />
      </Layer>
    </ParallaxScene>,
  );
  await finish();
  expect(opacityOf('far')).toBe(1);
});

test('staggered loops start one after another, and words keep their spaces', async () => {
  await show(
    <Parallax
      as="p"
      data-testid="line"
      loop={100}
      stagger={10}
      y={[0, 100]}
      style={{ margin: 0, width: 'fit-content' }}
    >
      <span data-testid="a">one </span>
      <span data-testid="b">two</span>
    </Parallax>,
  );
  const { width } = boxOf('line');
  seek(30);
  expect(['a', 'b'].map(topOf)).toEqual([30, 20]);
  byId('line').textContent = 'one two';
  expect(boxOf('line').width).toBeCloseTo(width, 0);
});

test('a value in keyframes stays text', async () => {
  const messages = recordConsole();
  await show(
    <Parallax
      data-testid="box"
      x={5}
      keyframes={{
        color: ['red', 'red}body{display:none'],
        'a:b}': [1, 2],
        background: ['url(/x)', 'red'],
      }}
    >
      Text
    </Parallax>,
  );
  expect([
    boxOf('box').left,
    document.body.offsetHeight > 0,
    byId('box').getAnimations().length,
  ]).toEqual([5, true, 0]);
  expect(messages).toEqual(
    [/keyframes color is/, /keyframes a:b} has/, /keyframes background is/].map((each) =>
      expect.stringMatching(each),
    ),
  );
});

test.each([
  [/once is "yes"/, { once: 'yes' }],
  [/duration is -1/, { once: true, duration: -1 }],
  [/delay is "1s"/, { delay: '1s' }],
  [/stagger is NaN/, { stagger: NaN }],
  [/loop is ignored beside once/, { once: true, loop: 2 }],
  [/keyframes is \[1, 2\]/, { keyframes: [1, 2] }],
  [/keyframes colour has "red"/, { keyframes: { colour: ['red', 'blue'] } }],
  [/lean is 400/, { lean: 400 }],
  [/glare is 2/, { glare: 2 }],
  [/z is "far"/, { z: 'far' }],
  [/<Parallax> pointer is "steer"/, { pointer: 'steer' }],
])('a bad value gets one warning: %s', async (warning, props) => {
  const messages = recordConsole();
  await show(
    <Parallax {...props} data-testid="box" x={5}>
      Text
    </Parallax>,
  );
  expect([messages, boxOf('box').left]).toEqual([[expect.stringMatching(warning)], 5]);
});

test('a staggered child keeps its own motion', async () => {
  await show(
    <>
      <Parallax once stagger={0} duration={0} opacity={[0, 1]}>
        <Parallax data-testid="child" scroll="page" x={[50, 90]} />
      </Parallax>
      <Space />
    </>,
  );
  await settle();
  expect([boxOf('child').left, opacityOf('child')]).toEqual([50, 1]);
});

test('what has played does not play again after React has hidden it, and takes depth later', async () => {
  const page = (mode, depth) => (
    <Activity mode={mode}>
      <Parallax {...RISE} data-testid="card" scroll="exit" depth={depth} style={{ height: 400 }} />
      <Space />
    </Activity>
  );
  const { rerender } = await show(page('visible', 0));
  await finish();
  for (const [mode, depth] of [
    ['hidden', 0],
    ['visible', 0],
    ['visible', 0.5],
  ]) {
    rerender(page(mode, depth));
    await settle();
    expect(timed()).toEqual([]);
  }
  await scrollTo(100);
  expect([opacityOf('card'), topOf('card')]).toEqual([1, 50]);
});

test('a loop goes on from where it is when its class changes', async () => {
  const page = (className) => (
    <Parallax data-testid="box" loop={1000} x={[0, 100]} className={className} />
  );
  const { rerender } = await show(page('one'));
  seek(500);
  rerender(page('two'));
  await settle();
  expect(boxOf('box').left).toBeCloseTo(50, 0);
});

test('values that cannot be interpolated still reach a custom property, and numbers get their units', async () => {
  await show(
    <Parallax
      data-testid="box"
      scroll={false}
      keyframes={{
        '--clip': ['inset(30%)', 'inset(1%)'],
        '--rows': ['0fr', '1fr'],
        flexBasis: [1, 300],
      }}
    />,
  );
  const style = getComputedStyle(byId('box'));
  expect(['--clip', '--rows', 'flex-basis'].map((name) => style.getPropertyValue(name))).toEqual([
    'inset(1%)',
    '1fr',
    '300px',
  ]);
});
