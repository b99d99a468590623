import { mix } from './color.js';
import { times } from './markup.js';
import { colorOr } from './options.js';

const MOST_COLORS = 16;

/** A list of up to 16 colours, with the fallback's in place of those that are bad. */
export function colorsOr(value: unknown, fallback: readonly string[]): string[] {
  const given: readonly unknown[] = Array.isArray(value) && value.length ? value : fallback;
  return times(Math.min(given.length, MOST_COLORS), (index) =>
    colorOr(given[index], fallback[Math.min(index, fallback.length - 1)]!),
  );
}

/** `count` colours that go round and round the list. */
export function cycle(colors: readonly string[], count: number): string[] {
  return times(count, (index) => colors[index % colors.length]!);
}

/** `count` evenly spaced colours of the gradient through the list. */
export function ramp(colors: readonly string[], count: number): string[] {
  return times(count, (index) => {
    const place = (index * (colors.length - 1)) / (count - 1 || 1);
    const before = Math.floor(place);
    return place === before
      ? colors[before]!
      : mix(colors[before]!, colors[before + 1]!, place - before);
  });
}
