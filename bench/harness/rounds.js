/**
 * Measures every case once in each round, and starts each round one case further on, so that a
 * machine that changes its pace treats them all alike. Gives a Map from each case to its samples.
 */
export async function alternate(cases, rounds, measure) {
  const samples = new Map(cases.map((each) => [each, []]));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < cases.length; turn++) {
      const each = cases[(round + turn) % cases.length];
      samples.get(each).push(await measure(each));
    }
  }
  return samples;
}

export async function repeat(rounds, measure) {
  const samples = [];
  while (samples.length < rounds) samples.push(await measure());
  return samples;
}

function sorted(samples, key) {
  return samples.map((sample) => sample[key]).sort((a, b) => a - b);
}

export function median(samples, key) {
  const values = sorted(samples, key);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

export const figure = (value) => value.toFixed(value < 1 ? 2 : value < 10 ? 1 : 0);

/** The median, then the lowest and the highest. */
export function spread(samples, key) {
  const values = sorted(samples, key);
  if (values.length === 1) return figure(values[0]);
  return `${figure(median(samples, key))} (${figure(values[0])}–${figure(values.at(-1))})`;
}
