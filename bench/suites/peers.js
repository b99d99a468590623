import { checkMovement, checkScrolled } from '../harness/pixels.js';
import { race } from '../harness/race.js';
import { RELEASED, table } from '../harness/report.js';
import { MOVES as CARD_MOVES, SPEED_MOVES } from '../pages/cards/layout.js';
import { MOVES as ELEMENT_MOVES } from '../pages/elements/layout.js';
import { LAYERS, MOVES as PINNED_MOVES } from '../pages/pinned/layout.js';

/** The scene of bands, at each number of layers. `targetsAt(layers)` gives that race's targets. */
const bands = (work, targetsAt) => async (bench) => {
  const rows = [];
  for (const layers of bench.sizes([8, 80])) {
    const results = await race(bench, {
      folder: 'layers',
      work,
      props: { layers },
      targets: targetsAt(layers),
      check: (tab) => checkMovement(tab, work, layers),
    });
    rows.push(...results.map((row) => ({ Layers: layers, ...row })));
  }
  return table(rows);
};

/** In a scene of the usual size, the main thread's work may not just move to another process. */
const besideRelease = (layers, main) => ({ [RELEASED]: { main, whole: layers <= 8 && 1 } });

export const drift = bands('drift', () => ({
  gsap: { main: 0.1 },
  // "Level with" allows a tenth, which is less than repeats of one page differ by.
  'react-fast-marquee': { main: 1.1 },
}));

export const scroll = bands('scroll', (layers) => ({
  ...besideRelease(layers),
  'react-scroll-parallax': { main: layers <= 8 ? 0.75 : 0.8 },
  motion: { main: 0.75 },
  rellax: { main: layers <= 8 ? 0.9 : 0.75 },
}));

export const pointer = bands('pointer', (layers) => ({
  ...besideRelease(layers, 0.85),
  'frame-loop': {},
  'parallax-js': { main: 1 },
  motion: { main: 0.75 },
}));

export const together = bands('together', (layers) => ({
  ...besideRelease(layers, layers <= 8 ? 0.85 : 0.8),
  'frame-loop': { main: 1 },
}));

/** A page that is scrolled. The target is a share of the cheapest peer's time, and so of each one's. */
const scrolled =
  (folder, peers, moves, { main = 0.85, work = 'scroll', props } = {}) =>
  async (bench) =>
    table(
      await race(bench, {
        folder,
        work,
        props,
        targets: { [RELEASED]: {}, ...Object.fromEntries(peers.map((peer) => [peer, { main }])) },
        check: (tab) => checkScrolled(tab, moves),
      }),
    );

export const elements = scrolled('elements', ['react-scroll-parallax', 'motion'], ELEMENT_MOVES);
export const cards = scrolled('cards', ['react-scroll-parallax'], CARD_MOVES, { main: 0.65 });
export const slowCards = scrolled('cards', ['react-scroll-parallax'], SPEED_MOVES, {
  work: 'slowScroll',
});
export const pinned = scrolled('pinned', ['gsap'], PINNED_MOVES, { props: { layers: LAYERS } });

export async function glow(bench) {
  const targets = { 'paper-shaders': {} };
  return table(await race(bench, { folder: 'glow', work: 'drift', targets, hasFloor: false }));
}

/** Gives the cards some input, and checks that one of them has moved by a few pixels soon after. */
const cardsAnswer =
  (input) =>
  async ({ page }) => {
    await page.waitForTimeout(800);
    await input(page);
    await page.waitForTimeout(200);
    const passed = await page.$$eval('.card', (cards) =>
      cards.some(
        (card) => Math.abs(card.getBoundingClientRect().top + scrollY - card.offsetTop) > 1,
      ),
    );
    return { passed };
  };

export async function once(bench) {
  const check = cardsAnswer((page) => page.evaluate(() => scrollBy(0, 300)));
  return table(
    await race(bench, { folder: 'once', work: 'scroll', targets: { motion: { main: 1 } }, check }),
  );
}

export async function tilt(bench) {
  const check = cardsAnswer((page) => page.mouse.move(10, 60, { steps: 3 }));
  const targets = { 'react-parallax-tilt': { main: 1 } };
  return table(await race(bench, { folder: 'tilt', work: 'pointer', targets, check }));
}

/** Scrolls 150 px, and checks the first card's box on the screen. */
const firstCardIs =
  (expected) =>
  async ({ page }) => {
    await page.waitForTimeout(500);
    await page.evaluate(() => scrollTo(0, 150));
    await page.waitForTimeout(300);
    const box = await page.locator('.card').first().boundingBox();
    const error = Math.max(
      ...Object.entries(expected).map(([side, at]) => Math.abs(box[side] - at)),
    );
    return { passed: error < 1.5, error };
  };

const besideScrollTrigger = (folder, expected) => async (bench) =>
  table(
    await race(bench, {
      folder,
      work: 'scroll',
      targets: { gsap: { main: 1 } },
      check: firstCardIs(expected),
    }),
  );

export const gallery = besideScrollTrigger('gallery', { x: 20 - 150, y: 120 });
export const stack = besideScrollTrigger('stack', { y: 0, height: 300 * 0.95 });

export async function day(bench) {
  return table(
    await race(bench, {
      folder: 'day',
      work: 'scroll',
      targets: { 'one-palette': {} },
      hasFloor: false,
    }),
  );
}
