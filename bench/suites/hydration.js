import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from 'vite';
import { aliases } from '../../scripts/aliases.js';
import { bundle } from '../../scripts/bundle.js';
import { TASK_EVENTS, trace } from '../harness/cpu.js';
import { table, verdict } from '../harness/report.js';
import { alternate, median, spread } from '../harness/rounds.js';
import { pageFile, pageHtml } from '../harness/site.js';

const SLOWDOWN = 4;
const LONG_TASK = 50;
const LANDING_VIEW = { width: 1280, height: 800 };

async function renderOnServer() {
  const vite = await createServer({
    configFile: false,
    resolve: { alias: aliases },
    oxc: { jsx: { development: false } },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const { html } = await vite.ssrLoadModule(pageFile('landing-server.jsx'));
  await vite.close();
  return html;
}

/** Puts the server-rendered landing page on the site, with its script, styles and fonts. */
async function addLandingPage({ files }) {
  const html = await renderOnServer();
  const output = await bundle(`import ${JSON.stringify(pageFile('landing-client.jsx'))}`);
  for (const { fileName, code, source } of output) files.set(`/${fileName}`, code ?? source);
  const styles = output
    .filter(({ fileName }) => fileName.endsWith('.css'))
    .map(({ fileName }) => `<link rel="stylesheet" href="/${fileName}">`);
  files.set('/landing.html', pageHtml(`/${output[0].fileName}`, html, styles.join('')));
}

async function hydrate({ page }, inTransition) {
  await page.evaluate((each) => {
    console.timeStamp('hydrate');
    window.hydrate(each);
  }, inTransition);
  // The clouds are set going by the last step of hydration.
  await page.waitForFunction(() => document.querySelector('.rps-track[style*=will-change]'), null, {
    polling: 250,
    timeout: 120_000,
  });
  await sleep(700);
}

async function measureHydration(tab, inTransition) {
  const start = await tab.page.evaluate(() => document.fonts.ready.then(() => performance.now()));
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const events = await trace(tab, [TASK_EVENTS, 'devtools.timeline'], () =>
    hydrate(tab, inTransition),
  );
  const { pid, tid } = events.find(({ args }) => args?.data?.message === 'hydrate');
  const tasks = events
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid)
    .map(({ tdur = 0 }) => tdur / 1000);
  const shifts = await tab.page.evaluate(() => window.shifts.map((shift) => shift.toJSON()));
  return {
    total: tasks.reduce((sum, task) => sum + task, 0),
    longest: Math.max(...tasks),
    long: tasks.filter((task) => task > LONG_TASK).length,
    shift: shifts.reduce((sum, { startTime, value }) => sum + (startTime > start ? value : 0), 0),
  };
}

export async function hydration(bench) {
  await addLandingPage(bench.site);
  const samples = await alternate([true, false], bench.rounds(3), (inTransition) =>
    bench.open('landing', '', {}, (tab) => measureHydration(tab, inTransition), {
      viewport: LANDING_VIEW,
    }),
  );
  return table(
    [...samples].map(([inTransition, own]) => {
      const shift = Math.max(...own.map((sample) => sample.shift));
      return {
        '`hydrateRoot`': inTransition ? 'In a transition' : 'Called directly',
        'All tasks, ms': spread(own, 'total'),
        'Longest task, ms': spread(own, 'longest'),
        'Long tasks': `${median(own, 'long')}: ${verdict(!median(own, 'long'))}`,
        'Layout shift': `${Number(shift.toPrecision(2))}: ${verdict(!shift)}`,
      };
    }),
  );
}
