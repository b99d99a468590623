import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../scripts/chromium.js';
import { FRAME_EVENTS, TASK_EVENTS, trace } from '../harness/cpu.js';
import { listSurfaces } from '../harness/layer-tree.js';
import { OURS, table } from '../harness/report.js';
import { figure } from '../harness/rounds.js';
import { withTab } from '../harness/tab.js';

const SCREENS = [
  { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
  { viewport: { width: 3840, height: 2160 }, deviceScaleFactor: 1 },
];

const SCENES = [
  { name: '8 rings of images', contender: OURS, show: 'together', props: { layers: 8 } },
  ...['MountainDusk', 'MistyForest', 'NightCity', 'OceanDay'].map((name) => ({
    name: `\`${name}\``,
    contender: 'scenery',
    show: 'generated',
    props: { name },
  })),
];

const megabytes = (bytes) => (bytes / 1e6).toFixed(0);
const milliseconds = (events) => events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
const named = (events, name) => events.filter((event) => event.name === name);

function tasksOn(events, thread) {
  const tids = named(events, 'thread_name').flatMap(({ args, tid }) =>
    args.name === thread ? tid : [],
  );
  return named(events, 'RunTask').filter(({ tid }) => tids.includes(tid));
}

/** What the page's compositor holds in rasterised tiles. */
async function tileMemory(tab) {
  const events = await trace(tab, ['disabled-by-default-memory-infra'], () =>
    tab.devtools.send('Tracing.requestMemoryDump', { levelOfDetail: 'light' }),
  );
  const sizes = events.map(({ args }) => args?.dumps?.allocators?.['cc/tile_memory']?.attrs.size);
  return Math.max(...sizes.map((size) => parseInt(size?.value ?? '0', 16)));
}

/** Moves every layer once, so that each one that can be promoted is, and waits for the sway to end. */
async function stir({ page }, { width, height }) {
  await page.mouse.move(width * 0.55, Math.min(height, 540) / 2);
  await sleep(1200);
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
}

async function measureSurfaces(tab, { viewport }, seconds) {
  await stir(tab, viewport);
  const steady = await trace(tab, [TASK_EVENTS, FRAME_EVENTS], () => sleep(seconds * 1000));
  const frames = named(steady, 'DrawFrame').length || 1;
  const surfaces = await listSurfaces(tab);
  const area = ({ width, height }) => width * height;
  const largest = surfaces.reduce((most, each) => (area(each) > area(most) ? each : most));
  const pixels = surfaces.reduce((sum, each) => sum + area(each), 0);
  return {
    Surfaces: surfaces.length,
    'Largest, device px': `${largest.width} × ${largest.height}`,
    'In full, MB': megabytes(pixels * 4),
    'Held, MB': megabytes(await tileMemory(tab)),
    'Compositor, ms/frame': figure(milliseconds(tasksOn(steady, 'Compositor')) / frames),
    'Raster, ms/frame': figure(milliseconds(named(steady, 'RasterTask')) / frames),
    'Display, ms/frame': figure(milliseconds(tasksOn(steady, 'VizCompositorThread')) / frames),
  };
}

export async function surfaces(bench) {
  const rows = [];
  for (const screen of SCREENS) {
    const { viewport, deviceScaleFactor } = screen;
    // With a scale that is only emulated, Chromium rasterises at 1×.
    const browser = await launchChromium(`--force-device-scale-factor=${deviceScaleFactor}`);
    for (const { name, contender, show, props } of SCENES) {
      const measure = (tab) => measureSurfaces(tab, screen, bench.seconds);
      rows.push({
        Screen: `${viewport.width} × ${viewport.height} at ${deviceScaleFactor}×`,
        Scene: name,
        ...(await withTab(browser, bench.site.url(contender, show, props), measure, screen)),
      });
    }
    await browser.close();
  }
  return table(rows);
}
