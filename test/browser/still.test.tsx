import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
  SceneControls,
} from 'react-parallax-scene';
import { describe, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { Page, SCROLL_DRIVERS } from './support/drivers.js';
import {
  byId,
  frames,
  pixelsOf,
  placeOf,
  recordConsole,
  scrollTo,
  show,
  swatch,
} from './support/index.js';

const blue = swatch('#00f');
const topOf = (id) => Math.round(byId(id).getBoundingClientRect().top + scrollY);
const opacityOf = (id) => +getComputedStyle(byId(id)).opacity;
const press = () => document.querySelector('button').click();

/** Each way into the still state: the props of the config, those of what moves, and the reader's media. */
const WAYS = [
  ["the config's pause", { paused: true }, {}, {}],
  ['reduced motion', {}, {}, { reducedMotion: 'reduce' }],
  ['print', {}, {}, { media: 'print' }],
  ['a breakpoint', {}, { breakpoints: { '(min-width: 1px)': { scroll: false } } }, {}],
];

/** Whether scrolling to an element shows it opaque, with nothing over it. */
async function canBeRead(element) {
  element.scrollIntoView({ block: 'center', inline: 'center' });
  await frames(2);
  const { x, y, width, height } = element.getBoundingClientRect();
  return (
    document.elementFromPoint(x + width / 2, y + height / 2) === element &&
    getComputedStyle(element.closest('.rps-layer')).opacity === '1'
  );
}

const links = (count, style?) =>
  Array.from({ length: count }, (_, index) => (
    <a key={index} href="#a" data-testid={`link${index}`} style={style}>
      Link
    </a>
  ));

describe.each(WAYS)('under %s', (way, config, props, media) => {
  async function showStill(ui, { onTestFinished }) {
    onTestFinished(() => commands.emulateMedia({ media: null, reducedMotion: null }));
    await commands.emulateMedia(media);
    await show(<ParallaxConfig {...config}>{ui}</ParallaxConfig>);
  }

  test('everything that the scroll moves rests', async (context) => {
    await showStill(
      SCROLL_DRIVERS.map(([driver, style]) => (
        <div key={driver} style={{ height: 600, ...style }}>
          <ParallaxScene height={300} {...props}>
            <Layer data-testid={`${driver} layer`} src={blue} depth={0.5} y={[30, -30]} />
          </ParallaxScene>
          <Parallax data-testid={`${driver} element`} depth={0.3} scale={[0, 1]} {...props}>
            <div style={{ height: 100 }} />
          </Parallax>
          <section data-testid={`${driver} card`} style={{ height: 100 }}>
            <ParallaxBackground src={blue} {...props} />
          </section>
        </div>
      )),
      context,
    );
    const middleOf = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return Math.round((top + bottom) / 2 + scrollY);
    };
    await scrollTo(350);
    SCROLL_DRIVERS.forEach(([driver], index) => {
      const photo = byId(`${driver} card`).querySelector('img');
      const places = [topOf(`${driver} layer`), topOf(`${driver} element`), middleOf(photo)];
      expect(places).toEqual([0, 300, 450].map((top) => top + 600 * index));
    });
  });

  test('what blurs as it leaves is sharp, and what is revealed as it enters is whole', async (context) => {
    const leaves = { filter: ['blur(0px)', 'blur(8px)'] };
    const enters = { filter: ['blur(8px)', 'blur(0px)'] };
    await showStill(
      <Page>
        <ParallaxScene height={300} {...props}>
          <Layer data-testid="layer" keyframes={leaves}>
            Text
          </Layer>
        </ParallaxScene>
        <Parallax data-testid="exit" scroll="exit" keyframes={leaves} {...props}>
          Text
        </Parallax>
        <Parallax data-testid="enter" scroll="enter" keyframes={enters} {...props}>
          Text
        </Parallax>
      </Page>,
      context,
    );
    await scrollTo(150);
    for (const id of ['layer', 'exit', 'enter'])
      expect(getComputedStyle(byId(id)).filter, id).toBe('blur(0px)');
  });

  test("a story's chapters follow each other", async (context) => {
    await showStill(
      <ParallaxScene scroll="pin" distance={300} {...props}>
        <Layer src={blue} />
        <Layer opacity={[0, 0.5]}>
          <div style={{ height: '100%', background: '#000' }} />
        </Layer>
        {links(3).map((link, index) => (
          <Layer
            key={index}
            align="center"
            range={[index / 3, (index + 1) / 3]}
            opacity={[0, 1, 0]}
            x={[900, 0, -900]}
          >
            {link}
          </Layer>
        ))}
      </ParallaxScene>,
      context,
    );
    for (const index of [0, 1, 2]) expect(await canBeRead(byId(`link${index}`))).toBe(true);
    expect(document.body.offsetHeight).toBe(3 * 800);
    expect([1, 2].map((index) => topOf(`link${index}`) - topOf(`link${index - 1}`))).toEqual([
      800, 800,
    ]);
  });

  test.skipIf(way === 'print')('a row that a pan would show can be scrolled', async (context) => {
    const tiles = links(8, { display: 'block' }).map((content) => ({ content, width: 400 }));
    await showStill(
      <ParallaxScene scroll="pin" pan={{ x: [0, 2000] }} {...props}>
        <Layer tiles={tiles} repeat={false} />
      </ParallaxScene>,
      context,
    );
    for (const index of [7, 0]) expect(await canBeRead(byId(`link${index}`))).toBe(true);
  });
});

test("under the config's pause a strip can be scrolled, and under a scene's own it only stops", async () => {
  const strip = (paused) => (
    <ParallaxConfig paused={!paused}>
      <Page>
        <ParallaxScene height={300} paused={paused}>
          <Layer data-testid="strip" drift={-50} depth={0.5}>
            {links(8, { width: 400 })}
          </Layer>
        </ParallaxScene>
      </Page>
    </ParallaxConfig>
  );
  const { rerender } = await show(strip(false));
  expect(await canBeRead(byId('link7'))).toBe(true);
  rerender(strip(true));
  await scrollTo(100);
  await expect.poll(() => placeOf(byId('strip')).y).toBeCloseTo(50, 1);
});

test.each(SCROLL_DRIVERS)('with %s, Pause and Play ease, and fades go on', async (_, style) => {
  await show(
    <ParallaxConfig>
      <SceneControls style={{ position: 'fixed' }} />
      <Page style={style}>
        <ParallaxScene height={600}>
          <Layer data-testid="far" src={blue} depth={0.5} opacity={[1, 0]} />
        </ParallaxScene>
        <Parallax data-testid="element" scroll="page" y={[0, 2850]} style={{ height: 50 }} />
      </Page>
    </ParallaxConfig>,
  );
  const shifts = () => [topOf('far'), topOf('element') - 600];
  /** Sets the easings to a share of their time, so that the machine's speed does not count. */
  async function easedTo(share) {
    const easings = document
      .getAnimations()
      .filter((each) => each.effect.getTiming().duration === 600);
    for (const easing of easings) easing.currentTime = 600 * share;
    return shifts();
  }
  await scrollTo(300);
  for (const [from, to] of [
    [
      [150, 300],
      [0, 0],
    ],
    [
      [0, 0],
      [150, 300],
    ],
  ]) {
    press();
    await frames(2);
    expect([await easedTo(0), await easedTo(1)]).toEqual([from, to]);
    expect(opacityOf('far')).toBeCloseTo(0.5);
  }
});

test('Pause keeps the reader as far into a story', async () => {
  await show(
    <ParallaxConfig>
      <SceneControls style={{ position: 'fixed' }} />
      <Page above={500}>
        <ParallaxScene scroll="pin" distance={900}>
          {links(4).map((link, index) => (
            <Layer
              key={index}
              align="center"
              range={[index / 4, (index + 1) / 4]}
              opacity={[0, 1, 0]}
            >
              {link}
            </Layer>
          ))}
        </ParallaxScene>
      </Page>
    </ParallaxConfig>,
  );
  await scrollTo(500 + 600);
  press();
  await expect.poll(() => byId('link2').getBoundingClientRect().top).toBeCloseTo(392, -1.5);
  press();
  await expect.poll(() => scrollY).toBeCloseTo(1100, -1);
});

test.each([
  [false, false],
  [true, true],
])('with paused=%s, the first item of a strip is out of its fade: %s', async (paused, isWhole) => {
  await show(
    <ParallaxConfig paused={paused}>
      <ParallaxScene data-testid="strip" height="auto" scroll={false} fade="x">
        <Layer drift={-50}>{links(8, { width: 400, height: 40, background: '#00f' })}</Layer>
      </ParallaxScene>
    </ParallaxConfig>,
  );
  const [red] = (await pixelsOf(byId('strip'))).at(4, 35);
  expect(red === 0).toBe(isWhole);
});

test('a still strip with an origin starts at its first item', async () => {
  await show(
    <ParallaxScene height={100} reducedMotion="always">
      <Layer drift={-50} origin={-150}>
        {links(8, { width: 400 })}
      </Layer>
    </ParallaxScene>,
  );
  expect(placeOf(byId('link0')).x).toBe(0);
});

test.each(SCROLL_DRIVERS)(
  "with %s, a scene's own pause shows content that fades in a loop, and holds its other loops",
  async (_, style) => {
    await show(
      <Page style={style}>
        <ParallaxScene height={100} paused>
          <Layer data-testid="text" opacity={[0, 1]} x={[10, 900]} loop={1} depth={0.005}>
            Text
          </Layer>
        </ParallaxScene>
      </Page>,
    );
    const { x } = placeOf(byId('text'));
    await frames(10);
    expect([opacityOf('text'), placeOf(byId('text')).x]).toEqual([1, x]);
  },
);

test('an easing that the browser rejects leaves other elements playing', async () => {
  const messages = recordConsole();
  await show(
    <Page above={100} style={{ overflowX: 'hidden', '--odd': 'bounce' }}>
      <Parallax scroll="enter" opacity={[0, 1]} easing="var(--odd)" range={[0, 0.5]} y={[0, 9]}>
        One
      </Parallax>
      <Parallax data-testid="other" scroll="page" x={[50, 90]}>
        Two
      </Parallax>
    </Page>,
  );
  expect([byId('other').getBoundingClientRect().x, messages]).toEqual([50, []]);
});
