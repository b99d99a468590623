import { sampleCpu } from './cpu.js';
import { INPUT } from './input.js';
import { nameOf, OURS, RELEASED, verdict } from './report.js';
import { alternate, figure, median, spread } from './rounds.js';

/** A busy machine can spoil a pair of screenshots, but a wrong scene fails every time. */
async function movementError({ open }, page, { work, props, check }) {
  let result;
  for (let attempt = 0; attempt < 3 && !result?.passed; attempt++) {
    result = await open(page, work, { ...props, marks: true }, check);
  }
  if (result.passed) return result.error === undefined ? 'moves' : `${figure(result.error)} px`;
  throw new Error(`${page} is ${result.error} px off in ${work} with ${JSON.stringify(props)}.`);
}

/** By the second or by the frame, whichever is worse for us, so that dropped frames win nothing. */
function ratioOf(ours, theirs, key) {
  const [time, frames] = [key, 'frames'].map((each) => median(ours, each) / median(theirs, each));
  return Math.max(time, time / frames);
}

function comparison(ours, theirs, target) {
  if (!ours || !target) return { 'Main thread ratio': '', 'Whole browser ratio': '', Target: '' };
  const [main, whole] = ['main', 'whole'].map((key) => ratioOf(ours, theirs, key));
  const verdicts = [
    target.main && `≤ ${target.main}: ${verdict(main <= target.main)}`,
    target.whole && `whole browser ≤ ${target.whole}: ${verdict(whole <= target.whole)}`,
  ];
  return {
    'Main thread ratio': main.toFixed(2),
    'Whole browser ratio': whole.toFixed(2),
    Target: verdicts.filter(Boolean).join('; '),
  };
}

/**
 * Gives a table's rows for the pages in one `folder`, which take turns at one kind of `work`.
 * `targets` has, for each contender, the most that our time may be as a share of its: `{main, whole}`.
 * `check(tab)` tells how far a contender's picture is from the intended one.
 */
export async function race(bench, contest) {
  const { folder, work, props, targets, check, hasFloor = true } = contest;
  const sample = (contender) =>
    bench.open(`${folder}/${contender}`, work, props, (tab) =>
      sampleCpu(tab, INPUT[work], bench.seconds),
    );
  // Checked first, so that a wrong page costs no rounds.
  const contenders = bench.contenders([OURS, ...Object.keys(targets)]);
  const errors = {};
  for (const contender of check && bench.checksPixels ? contenders : []) {
    if (contender === RELEASED) continue;
    errors[contender] = await movementError(bench, `${folder}/${contender}`, contest);
  }
  const samples = new Map([
    ...(await alternate(bench.contenders(hasFloor ? ['still'] : []), 1, sample)),
    ...(await alternate(contenders, bench.rounds(7), sample)),
  ]);
  return [...samples].map(([contender, own]) => ({
    Contender: nameOf(contender),
    'Main thread, ms/s': spread(own, 'main'),
    'Whole browser, ms/s': spread(own, 'whole'),
    'Frames/s': median(own, 'frames').toFixed(0),
    ...(check && { 'Off by': errors[contender] ?? '' }),
    ...comparison(samples.get(OURS), own, targets[contender]),
  }));
}
