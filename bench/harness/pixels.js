import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { CLOCK_MARK, CLOCK_SPEED, layersOf, SWAY, TILE, VIEW } from '../pages/scene.js';

/** The top left of each mark in a PNG of the view, by index. One cut by the left edge is passed over. */
export function findMarks(png) {
  const { data, width } = PNG.sync.read(png);
  const greenAt = (at) => (data[at] === 255 && data[at + 2] === 0 ? data[at + 1] : -1);
  const marks = [];
  for (let at = 4; at < data.length; at += 4) {
    const green = greenAt(at);
    const x = (at / 4) % width;
    if (green % 3 || !x || greenAt(at - 4) === green) continue;
    marks[green / 3] ??= { x, y: Math.floor(at / 4 / width) };
  }
  return marks;
}

const SCROLLED = 100;
const DEFLECTION = { x: 0.8, y: 0.8 };
/** Pixels. Marks are found to the nearest one, and drift is a frame ahead of the clock or behind. */
const TOLERANCE = { still: 2, drifting: 5 };

const nearestLap = (length, lap) => length - Math.round(length / lap) * lap;

async function look(page, framesFirst = 0) {
  await page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, framesFirst);
  if (framesFirst) await sleep(100);
  return findMarks(await page.screenshot());
}

/** The worst difference, in pixels, between how far the marks have moved and their `moves`. */
function worstError(before, after, moves) {
  const errors = moves.map(({ x, y }, index) => {
    if (!before[index] || !after[index]) return Infinity;
    return Math.max(
      Math.abs(nearestLap(after[index].x - before[index].x - x, TILE.width)),
      Math.abs(after[index].y - before[index].y - y),
    );
  });
  return Math.max(...errors);
}

/** Scrolls, and checks each mark against its `moves` for one pixel of scroll. */
export async function checkScrolled({ page }, moves) {
  const before = await look(page, 5);
  await page.evaluate((top) => scrollTo(0, top), SCROLLED);
  const expected = moves.map(({ x, y }) => ({ x: x * SCROLLED, y: y * SCROLLED }));
  const error = worstError(before, await look(page, 15), expected);
  return { error, passed: error <= TOLERANCE.still };
}

/**
 * Scrolls, points and waits as the work calls for, and compares how far every layer's mark has
 * moved between two screenshots with how far it should have. Gives the worst error, in pixels.
 */
export async function checkMovement({ page }, work, count) {
  const [drifts, scrolls, sways] = ['drift', 'scroll', 'pointer'].map(
    (term) => work === term || work === 'together',
  );
  const point = ({ x, y }, scrolled) =>
    page.mouse.move(((1 + x) * VIEW.width) / 2, ((1 + y) * VIEW.height) / 2 - scrolled);

  const before = await look(page);
  if (scrolls) await page.evaluate((top) => scrollTo(0, top), SCROLLED);

  if (sways) await point(DEFLECTION, scrolls ? SCROLLED : 0);
  // Sway takes the longest to settle.
  const after = await look(page, sways ? 45 : 15);

  const lap = VIEW.width - 20;
  const seconds = ((after[CLOCK_MARK].x - before[CLOCK_MARK].x + lap) % lap) / CLOCK_SPEED;
  const moves = layersOf(count).map(({ depth, drift }) => {
    const sway = sways ? -(1 - depth) * SWAY : 0;
    return {
      x: sway * DEFLECTION.x + (drifts ? drift * seconds : 0),
      y: sway * DEFLECTION.y + (scrolls ? (depth - 1) * SCROLLED : 0),
    };
  });
  const error = worstError(before, after, moves);
  return { error, passed: error <= TOLERANCE[drifts ? 'drifting' : 'still'] };
}
