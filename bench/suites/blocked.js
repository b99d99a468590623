import { setTimeout as sleep } from 'node:timers/promises';
import { turnWheel } from '../harness/input.js';
import { findMarks } from '../harness/pixels.js';
import { nameOf, OURS, table, verdict } from '../harness/report.js';
import { median, repeat, spread } from '../harness/rounds.js';
import { CLOCK_MARK, PAGE_MARK } from '../pages/scene.js';

const LAYERS = 8;
/** Milliseconds left out at each end of the block, as a frame is filmed a little after it is made. */
const EDGE = 100;

/** For each work: what shows that the picture has gone on, and where a fast layer is in it. */
const WORK = {
  drift: {
    peers: ['gsap', 'react-fast-marquee'],
    page: (marks) => marks[CLOCK_MARK].x,
    layer: (marks) => marks[LAYERS - 1].x,
  },
  scroll: {
    peers: ['react-scroll-parallax', 'motion', 'rellax'],
    page: (marks) => marks[PAGE_MARK].y,
    layer: (marks) => marks[2].y - marks[PAGE_MARK].y,
  },
};

function blockForASecond() {
  const start = Date.now();
  while (Date.now() < start + 1000);
  return start;
}

/** Films the page while its script is stuck, and gives the share of frames in which a layer moved. */
async function filmBlock(tab, work) {
  const { page, devtools } = tab;
  const film = [];
  devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    film.push({ data, time: metadata.timestamp * 1000 });
    // The last frames can come after the page has closed.
    devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await devtools.send('Page.startScreencast', { format: 'png' });
  const wheel = work === 'scroll' && turnWheel(tab, 2);
  await (wheel ? page.waitForFunction(() => scrollY > 10) : sleep(200));
  const start = await page.evaluate(blockForASecond);
  await wheel;
  await devtools.send('Page.stopScreencast');

  const frames = film
    .filter(({ time }) => time > start + EDGE && time < start + 1000 - EDGE)
    .map(({ data }) => findMarks(Buffer.from(data, 'base64')));
  const changes = (read, index) => read(frames[index]) !== read(frames[index - 1]);
  const steps = [...frames.keys()].filter((index) => index && changes(WORK[work].page, index));
  const moved = steps.filter((index) => changes(WORK[work].layer, index));
  return { frames: steps.length, share: (100 * moved.length) / (steps.length || 1) };
}

export async function blocked(bench) {
  const rows = [];
  for (const [work, { peers }] of Object.entries(WORK)) {
    for (const contender of bench.contenders([OURS, ...peers])) {
      const rounds = contender === OURS ? bench.rounds(3) : 1;
      const own = await repeat(rounds, () =>
        bench.open(`layers/${contender}`, work, { layers: LAYERS, marks: true }, (tab) =>
          filmBlock(tab, work),
        ),
      );
      rows.push({
        Work: work,
        Contender: nameOf(contender),
        'Frames filmed': median(own, 'frames'),
        'Moved in, %': rounds > 1 ? spread(own, 'share') : median(own, 'share').toFixed(0),
        Target: contender === OURS ? `≥ 95: ${verdict(median(own, 'share') >= 95)}` : '',
      });
    }
  }
  return table(rows);
}
