import { setTimeout as sleep } from 'node:timers/promises';
import { VIEW } from '../pages/scene.js';

const SCROLL_SPEED = 200;
const MOUSE_INTERVAL = 1000 / 60;

/** Turns the wheel for some seconds: down, or up with a `direction` of −1. */
export function turnWheel({ devtools }, seconds, direction = 1, speed = SCROLL_SPEED) {
  return devtools.send('Input.synthesizeScrollGesture', {
    x: 20,
    y: 20,
    yDistance: -direction * speed * seconds,
    speed,
    gestureSourceType: 'mouse',
  });
}

async function scroll(tab, seconds) {
  await turnWheel(tab, seconds / 2);
  await turnWheel(tab, seconds / 2, -1);
}

/** 400 px from the top for each second that is asked for, at 100 px/s. */
async function slowScroll(tab, seconds) {
  await tab.page.evaluate(() => scrollTo(0, 0));
  await turnWheel(tab, 4 * seconds, 1, 100);
}

/** Circles in the part of the scene that scrolling leaves in view, at a mouse's pace. */
async function pointer({ devtools }, seconds) {
  const start = performance.now();
  const moves = [];
  for (let step = 0; step * MOUSE_INTERVAL < seconds * 1000; step++) {
    const angle = (performance.now() / 1000) * Math.PI * 2;
    const x = VIEW.width * (0.5 + 0.4 * Math.cos(angle));
    const y = VIEW.height * (0.3 + 0.25 * Math.sin(angle));
    moves.push(devtools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y }));
    await sleep(start + (step + 1) * MOUSE_INTERVAL - performance.now());
  }
  await Promise.all(moves);
}

/** What the reader does for some seconds in each kind of work. It enters as real input does. */
export const INPUT = {
  drift: (_tab, seconds) => sleep(seconds * 1000),
  scroll,
  slowScroll,
  pointer,
  together: (tab, seconds) => Promise.all([scroll(tab, seconds), pointer(tab, seconds)]),
};
