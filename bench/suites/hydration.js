import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/aliases.js';
import { TASK_EVENTS, trace } from '../harness/cpu.js';
import { nameOf, OURS, RELEASED, table, verdict } from '../harness/report.js';
import { alternate, median, spread } from '../harness/rounds.js';
import { pageFile, releaseRoot } from '../harness/site.js';

const SLOWDOWN = 4;
const LONG_TASK = 50;
/** Milliseconds after the commit that still count, for the work that a scene puts off. */
const AFTERMATH = 700;
/** The most that hydrating the four scenes may cost, as a share of what it costs in the release. */
const SCENES_TARGET = 0.75;
const VIEW = { width: 1280, height: 800 };

async function measureHydration(tab, inTransition) {
  const { page, devtools } = tab;
  const start = await page.evaluate(() => document.fonts.ready.then(() => performance.now()));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const events = await trace(tab, [TASK_EVENTS, 'devtools.timeline'], async () => {
    await page.evaluate((each) => {
      console.timeStamp('hydrate');
      return window.hydrate(each);
    }, inTransition);
    await sleep(AFTERMATH);
  });
  const { pid, tid } = events.find(({ args }) => args?.data?.message === 'hydrate');
  const tasks = events
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid)
    .map(({ tdur = 0 }) => tdur / 1000);
  const shifts = await page.evaluate(() => window.shifts.map((shift) => shift.toJSON()));
  return {
    total: tasks.reduce((sum, task) => sum + task, 0),
    longest: Math.max(...tasks),
    long: tasks.filter((task) => task > LONG_TASK).length,
    shift: shifts.reduce((sum, { startTime, value }) => sum + (startTime > start ? value : 0), 0),
  };
}

const sampleAll = (bench, cases) =>
  alternate(cases, bench.rounds(3), ({ url, inTransition = true }) =>
    bench.visit(url, (tab) => measureHydration(tab, inTransition), { viewport: VIEW }),
  );

function columns(own) {
  const shift = Math.max(...own.map((sample) => sample.shift));
  return {
    'All tasks, ms': spread(own, 'total'),
    'Longest task, ms': spread(own, 'longest'),
    'Long tasks': median(own, 'long'),
    'Layout shift': `${Number(shift.toPrecision(2))}: ${verdict(!shift)}`,
  };
}

export async function hydration(bench) {
  const urlOf = (root) =>
    bench.site.serverRenderedUrl(pageFile('served/scenes.jsx'), 'Scenes', root);
  const samples = await sampleAll(bench, [
    { contender: RELEASED, url: await urlOf(releaseRoot()) },
    { contender: OURS, url: await urlOf(ROOT) },
  ]);
  const [released] = samples.values();
  return table(
    [...samples].map(([{ contender }, own]) => {
      const ratio = median(own, 'total') / median(released, 'total');
      const isOurs = contender === OURS;
      return {
        Contender: nameOf(contender),
        ...columns(own),
        Ratio: isOurs ? ratio.toFixed(2) : '',
        Target: isOurs ? `≤ ${SCENES_TARGET}: ${verdict(ratio <= SCENES_TARGET)}` : '',
      };
    }),
  );
}

export async function landing(bench) {
  const urlOf = (stories, source) =>
    bench.site.serverRenderedUrl(
      join(stories, 'stories/landing/LandingPage.tsx'),
      'LandingPage',
      source,
    );
  const release = releaseRoot();
  const today = { page: "Today's", contender: OURS, url: await urlOf(ROOT, ROOT) };
  const samples = await sampleAll(bench, [
    { page: "The release's", contender: RELEASED, url: await urlOf(release, release) },
    { page: "The release's", contender: OURS, url: await urlOf(release, ROOT) },
    today,
    { ...today, inTransition: false },
  ]);
  return table(
    [...samples].map(([{ page, contender, inTransition = true }, own]) => ({
      Page: page,
      Contender: nameOf(contender),
      '`hydrateRoot`': inTransition ? 'In a transition' : 'Called directly',
      ...columns(own),
      Target:
        contender === OURS && inTransition ? `no long task: ${verdict(!median(own, 'long'))}` : '',
    })),
  );
}
