import { measureCpu } from '../harness/cpu.js';
import { INPUT } from '../harness/input.js';
import { OURS, table, verdict } from '../harness/report.js';
import { nameOf } from './peers.js';

const CASES = [
  [OURS, 'drift'],
  [OURS, 'scroll'],
  [OURS, 'pointer'],
  [OURS, 'together'],
  ['frame-loop', 'together'],
];

/** Bytes allocated under the page's own script, which leaves out the measuring. */
function bytesOf({ callFrame, selfSize, children }, inPage = false) {
  const counts = inPage || callFrame.url.startsWith('http');
  return children.reduce((sum, child) => sum + bytesOf(child, counts), counts ? selfSize : 0);
}

export async function sampleHeap({ devtools }, during) {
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
  return { bytes: bytesOf(heap) / (cpu.frames * cpu.seconds), layouts: cpu.layouts };
}

export async function garbage(bench) {
  const rows = [];
  for (const layers of bench.sizes([80])) {
    for (const [contender, work] of CASES.filter(([name]) => bench.contenders([name]).length)) {
      const { bytes, layouts } = await bench.open(contender, work, { layers }, (tab) =>
        measureGarbage(tab, INPUT[work], bench.seconds),
      );
      rows.push({
        Layers: layers,
        Work: work,
        Contender: nameOf(contender),
        Layouts: layouts,
        'Garbage, bytes/frame': bytes.toFixed(0),
        Target: contender === OURS ? `none of either: ${verdict(!layouts && bytes < 0.5)}` : '',
      });
    }
  }
  return table(rows);
}
