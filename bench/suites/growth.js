import { sampleCpu } from '../harness/cpu.js';
import { INPUT } from '../harness/input.js';
import { nameOf, OURS, RELEASED, table, verdict } from '../harness/report.js';
import { alternate, figure, median, spread } from '../harness/rounds.js';

/** The most that one page may cost as a share of another's, and count as costing about the same. */
const ABOUT_THE_SAME = 1.25;

/** Per frame, as the display cannot keep up with hundreds of layers and a second then has fewer. */
const perFrame = (cpu) => ({ ...cpu, frameCost: cpu.main / cpu.frames });

export async function layers(bench) {
  const rows = [];
  for (const work of ['drift', 'scroll', 'pointer', 'together']) {
    const samples = await alternate(bench.sizes([8, 80, 800]), bench.rounds(1), (count) =>
      bench.open(`layers/${OURS}`, work, { layers: count }, async (tab) =>
        perFrame(await sampleCpu(tab, INPUT[work], bench.seconds)),
      ),
    );
    let previous;
    for (const [count, own] of samples) {
      const cost = median(own, 'frameCost');
      const growth = previous && cost / previous.cost;
      const limit = previous && count / previous.count;
      rows.push({
        Work: work,
        Layers: count,
        'Main thread, ms/s': figure(median(own, 'main')),
        'Whole browser, ms/s': figure(median(own, 'whole')),
        'Frames/s': median(own, 'frames').toFixed(0),
        'Main thread, ms/frame': cost.toFixed(2),
        Growth: previous ? `${growth.toFixed(1)}×` : '',
        Target: previous ? `≤ ${limit}×: ${verdict(growth <= limit)}` : '',
      });
      previous = { count, cost };
    }
  }
  return table(rows);
}

function comparison(first, own, hasTarget = true) {
  const ratio = median(own, 'main') / median(first, 'main');
  const isJudged = hasTarget && own !== first;
  return {
    'Main thread, ms/s': spread(own, 'main'),
    'Whole browser, ms/s': spread(own, 'whole'),
    Ratio: own === first ? '' : ratio.toFixed(2),
    Target: isJudged ? `≤ ${ABOUT_THE_SAME}: ${verdict(ratio <= ABOUT_THE_SAME)}` : '',
  };
}

export async function scenes(bench) {
  const rows = [];
  for (const [work, contenders] of Object.entries({ drift: [OURS], together: [OURS, RELEASED] })) {
    const cases = bench
      .contenders(contenders)
      .flatMap((contender) => [1, 20].map((count) => ({ contender, count })));
    const samples = await alternate(cases, bench.rounds(3), ({ contender, count }) =>
      bench.open(`layers/${contender}`, 'scenes', { layers: 8, scenes: count }, (tab) =>
        sampleCpu(tab, INPUT[work], bench.seconds),
      ),
    );
    for (const [{ contender, count }, own] of samples) {
      const single = samples.get(cases.find((each) => each.contender === contender));
      rows.push({
        Work: work,
        Contender: nameOf(contender),
        Scenes: count,
        ...comparison(single, own, contender === OURS),
      });
    }
  }
  return table(rows);
}

const countTiles = () => ({
  mounted: document.images.length,
  fetched: performance.getEntriesByType('resource').filter(({ name }) => name.includes('/tiles/'))
    .length,
});

export async function ring(bench) {
  // Long enough for the long ring to change its mounted tiles, which it does every four seconds.
  const seconds = bench.seconds * 4;
  const samples = await alternate([6, 1000], bench.rounds(3), (tiles) =>
    bench.open(`layers/${OURS}`, 'ring', { tiles }, async (tab) => ({
      ...(await sampleCpu(tab, INPUT.drift, seconds, 0.5)),
      ...(await tab.page.evaluate(countTiles)),
    })),
  );
  return table(
    [...samples].map(([tiles, own]) => ({
      Tiles: tiles,
      Mounted: median(own, 'mounted'),
      Fetched: median(own, 'fetched'),
      ...comparison(samples.get(6), own),
    })),
  );
}
