import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../scripts/chromium.js';
import { FRAME_EVENTS, TASK_EVENTS, trace } from '../harness/cpu.js';
import { listSurfaces } from '../harness/layer-tree.js';
import { OURS, RELEASED, table, verdict } from '../harness/report.js';
import { figure } from '../harness/rounds.js';
import { withTab } from '../harness/tab.js';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
const MONITOR = { viewport: { width: 3840, height: 2160 }, deviceScaleFactor: 1 };
/** The bytes of tile memory that a complete scene aims at on a phone. On any screen it may not hold more than in the release. */
const PHONE_TARGET = 70e6;

const SCENES = [
  'MountainDusk',
  'MistyForest',
  'NightCity',
  'OceanDay',
  'BrandGlow',
  'PaperCut',
  'DeepSpace',
  'DesertDunes',
  'WinterNight',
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

/** The bytes of rasterised tiles that the page's compositor holds, and those of them that are in use. */
async function tileMemory(tab) {
  const events = await trace(tab, ['disabled-by-default-memory-infra'], () =>
    tab.devtools.send('Tracing.requestMemoryDump', { levelOfDetail: 'light' }),
  );
  const bytes = (attribute) => parseInt(attribute?.value ?? '0', 16);
  const byProcess = events.map(({ args }) => {
    const allocators = args?.dumps?.allocators ?? {};
    const held = bytes(allocators['cc/tile_memory']?.attrs.size);
    const spare = Object.keys(allocators)
      .filter((name) => /^cc\/tile_memory\/.*resource_\w+$/.test(name))
      .reduce((sum, name) => sum + bytes(allocators[name].attrs.free_size), 0);
    return { held, used: held - spare };
  });
  return byProcess.reduce((most, each) => (each.held > most.held ? each : most));
}

/** Sways every layer both ways, so that each one that can be promoted is, and waits for the sway to end. */
async function stir({ page }, { width, height }) {
  await page.mouse.move(width * 0.45, Math.min(height, 540) / 2);
  await sleep(300);
  await page.mouse.move(width * 0.55, Math.min(height, 540) / 2);
  await sleep(1200);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function measureSurfaces(tab, seconds) {
  const steady = await trace(tab, [TASK_EVENTS, FRAME_EVENTS], () => sleep(seconds * 1000));
  const frames = named(steady, 'DrawFrame').length || 1;
  const surfaces = await listSurfaces(tab);
  const area = ({ width, height }) => width * height;
  const largest = surfaces.toSorted((a, b) => area(b) - area(a))[0];
  const pixels = surfaces.reduce((sum, each) => sum + area(each), 0);
  return {
    Surfaces: surfaces.length,
    'Largest, device px': largest ? `${largest.width} × ${largest.height}` : '',
    'In full, MB': megabytes(pixels * 4),
    'Compositor, ms/frame': figure(milliseconds(tasksOn(steady, 'Compositor')) / frames),
    'Raster, ms/frame': figure(milliseconds(named(steady, 'RasterTask')) / frames),
    'Display, ms/frame': figure(milliseconds(tasksOn(steady, 'VizCompositorThread')) / frames),
  };
}

async function measureScreen(bench, browser, screen) {
  const { viewport, deviceScaleFactor } = screen;
  const stirred = async (contender, name, measure) =>
    withTab(
      browser,
      await bench.site.url(`scenery/${contender}`, 'generated', { name }),
      (tab) => stir(tab, viewport).then(() => measure(tab)),
      screen,
    );
  const rows = [];
  for (const name of SCENES) {
    const released = await stirred(RELEASED, name, tileMemory);
    // Memory first: listing the surfaces makes Chromium rasterise them all again.
    const [{ held, used }, details] = await stirred(OURS, name, async (tab) => [
      await tileMemory(tab),
      await measureSurfaces(tab, bench.seconds),
    ]);
    const limit = Math.min(screen === PHONE ? PHONE_TARGET : Infinity, released.held);
    rows.push({
      Screen: `${viewport.width} × ${viewport.height} at ${deviceScaleFactor}×`,
      Scene: `\`${name}\``,
      'Held, MB': megabytes(held),
      'In use, MB': megabytes(used),
      'Release: held, MB': megabytes(released.held),
      'Release: in use, MB': megabytes(released.used),
      Target: `≤ ${megabytes(limit)}: ${verdict(held <= limit)}`,
      ...details,
    });
  }
  return rows;
}

export async function surfaces(bench) {
  const rows = [];
  for (const screen of [PHONE, MONITOR]) {
    // With a scale that is only emulated, Chromium rasterises at 1×.
    const browser = await launchChromium(`--force-device-scale-factor=${screen.deviceScaleFactor}`);
    rows.push(...(await measureScreen(bench, browser, screen).finally(() => browser.close())));
  }
  return table(rows);
}
