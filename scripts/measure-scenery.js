// Prints the time to render each complete scene on a server, and the size of its HTML.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';

const SCENES = [
  'BrandGlow',
  'PaperCut',
  'DeepSpace',
  'DesertDunes',
  'WinterNight',
  'MountainDusk',
  'MistyForest',
  'OceanDay',
  'NightCity',
];
const SEEDS = 40;
const PROCESSES = 9;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Renders one scene at many seeds, in a process that has drawn no art yet. */
async function measure(name) {
  const { createElement } = await import('react');
  const { renderToString } = await import('react-dom/server');
  const { Layer, ParallaxScene } = await import('../dist/index.js');
  const scenery = await import('../dist/scenery/index.js');
  // React's own start-up is no part of the scene's cost.
  renderToString(createElement(ParallaxScene, {}, createElement(Layer, { tiles: ['a.png'] })));

  const runs = Array.from({ length: SEEDS }, (_, index) => {
    const start = performance.now();
    const html = renderToString(createElement(scenery[name], { seed: index + 1 }));
    return { time: performance.now() - start, html };
  });
  const sizes = runs.map(({ html }) => gzipSync(html).length);
  return { first: runs[0].time, warm: median(runs.map(({ time }) => time)), sizes };
}

if (process.argv[2]) {
  console.log(JSON.stringify(await measure(process.argv[2])));
} else {
  const env = { ...process.env, NODE_ENV: 'production' };
  const rows = SCENES.map((name) => {
    const results = Array.from({ length: PROCESSES }, () =>
      JSON.parse(execFileSync(process.execPath, [process.argv[1], name], { env })),
    );
    // Other work on the machine only ever adds time.
    const time = (key) => Number(Math.min(...results.map((result) => result[key])).toFixed(1));
    const [{ sizes }] = results;
    return {
      scene: name,
      'first render, ms': time('first'),
      'median render, ms': time('warm'),
      'gzipped HTML at seed 1, bytes': sizes[0],
      [`largest of ${SEEDS} seeds`]: Math.max(...sizes),
    };
  });
  console.log(`Node ${process.version}, ${cpus()[0].model}`);
  console.table(rows);
}
