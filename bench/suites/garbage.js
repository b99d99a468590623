import { measureCpu } from '../harness/cpu.js';
import { INPUT } from '../harness/input.js';
import { nameOf, OURS, table, verdict } from '../harness/report.js';

const CONTENDERS = {
  drift: [OURS],
  scroll: ['still', OURS],
  pointer: ['still', OURS],
  together: ['still', OURS, 'frame-loop'],
};
/** kB/s that the heap's sampling cannot tell from none. */
const NOISE = 3;

/** Bytes allocated under the page's own script, which leaves out the measuring. */
function bytesOf({ callFrame, selfSize, children }, inPage = false) {
  const counts = inPage || callFrame.url.startsWith('http');
  return children.reduce((sum, child) => sum + bytesOf(child, counts), counts ? selfSize : 0);
}

async function sampleHeap({ devtools }, during) {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await during();
  return (await devtools.send('HeapProfiler.stopSampling')).profile.head;
}

async function measureGarbage(tab, input, seconds) {
  // Until it is optimised, any code that works with fractions allocates them.
  await input(tab, seconds * 1.5);
  let cpu;
  const heap = await sampleHeap(tab, async () => {
    cpu = await measureCpu(tab, () => input(tab, seconds));
  });
  return { rate: bytesOf(heap) / cpu.seconds / 1000, layouts: cpu.layouts };
}

export async function garbage(bench) {
  const rows = [];
  for (const layers of bench.sizes([8])) {
    for (const [work, contenders] of Object.entries(CONTENDERS)) {
      // React's own listeners allocate for every event, on a still page too.
      let floor = 0;
      for (const contender of bench.contenders(contenders)) {
        const { rate, layouts } = await bench.open(`layers/${contender}`, work, { layers }, (tab) =>
          measureGarbage(tab, INPUT[work], bench.seconds),
        );
        if (contender === 'still') floor = rate;
        const isMet = !layouts && rate <= floor + NOISE;
        rows.push({
          Layers: layers,
          Work: work,
          Contender: nameOf(contender),
          Layouts: layouts,
          'Garbage, kB/s': rate.toFixed(0),
          Target: contender === OURS ? `none of its own: ${verdict(isMet)}` : '',
        });
      }
    }
  }
  return table(rows);
}
