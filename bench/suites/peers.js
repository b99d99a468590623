import { sampleCpu } from '../harness/cpu.js';
import { INPUT } from '../harness/input.js';
import { checkMovement } from '../harness/pixels.js';
import { OURS, table, verdict, versionOf } from '../harness/report.js';
import { alternate, figure, median, spread } from '../harness/rounds.js';

const NAMES = { still: 'Still page', 'frame-loop': 'Plain frame loop', [OURS]: `**${OURS}**` };

export const nameOf = (contender) => NAMES[contender] ?? `${contender} ${versionOf(contender)}`;

/** A busy machine can spoil a pair of screenshots, but a wrong scene fails every time. */
async function movementError({ open }, contender, work, layers) {
  let check;
  for (let attempt = 0; attempt < 3 && !check?.passed; attempt++) {
    check = await open(contender, work, { layers, marks: true }, (tab) =>
      checkMovement(tab, work, layers),
    );
  }
  if (check.passed) return `${figure(check.error)} px`;
  throw new Error(`${contender} is ${check.error} px off in ${work} at ${layers} layers.`);
}

/** By the second or by the frame, whichever is worse for us, so that dropped frames win nothing. */
function ratioOf(ours, theirs) {
  const [time, frames] = ['main', 'frames'].map((key) => median(ours, key) / median(theirs, key));
  return Math.max(time, time / frames);
}

/** `targets` gives, for each peer, the most that our main-thread time may be as a share of its. */
const race = (work, targets) => async (bench) => {
  const contenders = bench.contenders(['still', OURS, ...Object.keys(targets)]);
  const rows = [];
  for (const layers of bench.sizes([8, 80])) {
    const samples = await alternate(contenders, bench.rounds(5), (contender) =>
      bench.open(contender, work, { layers }, (tab) => sampleCpu(tab, INPUT[work], bench.seconds)),
    );
    for (const [contender, own] of samples) {
      const target = samples.has(OURS) && targets[contender];
      const ratio = target && ratioOf(samples.get(OURS), own);
      const isChecked = contender !== 'still' && bench.checksPixels;
      rows.push({
        Layers: layers,
        Contender: nameOf(contender),
        'Main thread, ms/s': spread(own, 'main'),
        'Other threads, ms/s': figure(median(own, 'others')),
        'Frames/s': median(own, 'frames').toFixed(0),
        'Off by': isChecked ? await movementError(bench, contender, work, layers) : '',
        Ratio: target ? ratio.toFixed(2) : '',
        Target: target ? `≤ ${target}: ${verdict(ratio <= target)}` : '',
      });
    }
  }
  return table(rows);
};

// "Level with" allows a tenth, which is less than repeats of one page differ by.
export const drift = race('drift', { gsap: 0.1, 'react-fast-marquee': 1.1 });
export const scroll = race('scroll', { 'react-scroll-parallax': 0.9, motion: 0.75, rellax: 0.95 });
export const pointer = race('pointer', { 'parallax-js': 0.95, motion: 0.75 });
export const together = race('together', { 'frame-loop': 1 });
