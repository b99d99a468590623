export type Stop = number | string;

/** Keyframes in their longest form. `at` is left out while the stops are evenly spaced. */
export interface Track {
  values: Stop[];
  at?: number[];
  easing?: string;
}

export const MAX_STOPS = 100;

export function readTrack(value: unknown): Track {
  if (Array.isArray(value)) return { values: value };
  return typeof value === 'object' ? (value as Track) : { values: [value as Stop] };
}

const evenly = (count: number) =>
  Array.from({ length: count }, (_, index) => Math.round((1000 * index) / (count - 1)) / 1000);

export const pointsOf = ({ values, at }: Track) => at ?? evenly(values.length);

/** The shortest of the library's three forms that says the same. */
export function writeTrack({ values, at, easing }: Track): unknown {
  if (values.length < 2) return values[0];
  const isEven = !at || evenly(values.length).every((point, index) => point === at[index]);
  if (isEven && !easing) return values;
  return { values, ...(!isEven && { at }), ...(easing && { easing }) };
}

/** Moves a stop, but never past its neighbours. */
export function withPoint(track: Track, index: number, point: number): Track {
  const at = pointsOf(track);
  const held = Math.min(Math.max(point, at[index - 1] ?? 0), at[index + 1] ?? 1);
  return { ...track, at: at.with(index, held) };
}

/** Repeats the last stop. Among stops at given points, it goes halfway to the one before. */
export function withAnotherStop(track: Track): Track {
  const { values, at } = track;
  return {
    ...track,
    values: [...values, values.at(-1)!],
    at: at?.toSpliced(-1, 0, Math.round(500 * (at.at(-2)! + at.at(-1)!)) / 1000),
  };
}

export function withoutStop(track: Track, index: number): Track {
  return { ...track, values: track.values.toSpliced(index, 1), at: track.at?.toSpliced(index, 1) };
}
