import { setTimeout as sleep } from 'node:timers/promises';
import { measureCpu } from '../harness/cpu.js';
import { OURS, table, verdict } from '../harness/report.js';
import { alternate, median, spread } from '../harness/rounds.js';
import { VIEW } from '../pages/scene.js';

/** Ms/s above the still page that still count as the floor. */
const SLACK = 1;

const STATES = [
  { name: 'Still page', contender: 'still', show: 'together' },
  {
    name: 'Off screen',
    contender: OURS,
    show: 'together',
    reach: (page) => page.evaluate((top) => scrollTo(0, top), VIEW.height * 2),
  },
  { name: 'Paused', contender: OURS, show: 'together', props: { paused: true } },
  {
    name: 'At rest after scroll and pointer',
    contender: OURS,
    show: 'scroll',
    props: { pointer: true },
    async reach(page) {
      await page.evaluate(() => scrollTo(0, 100));
      await page.mouse.move(VIEW.width * 0.55, VIEW.height / 2 - 100);
      await sleep(700);
    },
  },
];

function countFrameCallbacks() {
  const request = requestAnimationFrame;
  window.frameCallbacks = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      window.frameCallbacks++;
      callback(now);
    });
}

async function measureIdle(tab, reach, seconds) {
  await reach?.(tab.page);
  await sleep(500);
  await tab.page.evaluate(() => (window.frameCallbacks = 0));
  const cpu = await measureCpu(tab, () => sleep(seconds * 1000));
  return { ...cpu, callbacks: await tab.page.evaluate(() => window.frameCallbacks) };
}

export async function idle(bench) {
  const rows = [];
  for (const layers of bench.sizes([80])) {
    const samples = await alternate(STATES, bench.rounds(3), ({ contender, show, props, reach }) =>
      bench.open(
        `layers/${contender}`,
        show,
        { layers, ...props },
        (tab) => measureIdle(tab, reach, bench.seconds),
        { before: ({ page }) => page.addInitScript(countFrameCallbacks) },
      ),
    );
    const floor = median(samples.get(STATES[0]), 'main');
    for (const [{ name, contender }, own] of samples) {
      const callbacks = Math.max(...own.map((sample) => sample.callbacks));
      const isMet = !callbacks && median(own, 'main') <= floor + SLACK;
      rows.push({
        Layers: layers,
        State: name,
        'Main thread, ms/s': spread(own, 'main'),
        'Whole browser, ms/s': spread(own, 'whole'),
        'Frames/s': median(own, 'frames').toFixed(0),
        'Frame callbacks': callbacks,
        Target: contender === OURS ? `floor + ${SLACK}, no callback: ${verdict(isMet)}` : '',
      });
    }
  }
  return table(rows);
}
