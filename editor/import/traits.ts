import type { Size } from '../model/scene.js';

/** RGBA bytes, as `ImageData` has them. */
export interface Pixels extends Size {
  data: ArrayLike<number>;
}

/** What a picture looks like. Lengths are shares of its own width and height. */
export interface Traits {
  isOpaque: boolean;
  /** The mean opacity, from 0 to 1. */
  coverage: number;
  /** The part that has paint. */
  bounds: Record<'left' | 'top' | 'right' | 'bottom', number>;
  /** How much of its top and bottom rows has paint. */
  topEdge: number;
  bottomEdge: number;
  /** Its right edge runs on into its left. */
  isSeamless: boolean;
  /** Where the paint starts in each column, from the top. 1 where there is none. */
  skyline: number[];
  /** The mean red, green and blue of the paint, from 0 to 1. */
  color: number[];
  /** The opacity of each pixel of the sample, from 0 to 255. */
  alpha: Uint8Array;
}

/** Traits are read from a picture stretched to a square of this many pixels a side. */
export const SAMPLE_SIZE = 128;

const PAINTED = 24;

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** How unlike two columns are, from 0 to 1, with colours weighted by their opacity. */
function columnDifference({ data, width, height }: Pixels, a: number, b: number): number {
  let sum = 0;
  for (let row = 0; row < height; row++) {
    const [i, j] = [(row * width + a) * 4, (row * width + b) * 4];
    const [first, second] = [data[i + 3]! / 255, data[j + 3]! / 255];
    const channels = [0, 1, 2].map(
      (c) => Math.abs(data[i + c]! * first - data[j + c]! * second) / 255,
    );
    sum += Math.max(Math.abs(first - second), ...channels);
  }
  return sum / height;
}

function isSeamless(sample: Pixels): boolean {
  const last = sample.width - 1;
  const beside = Math.max(columnDifference(sample, 0, 1), columnDifference(sample, last - 1, last));
  return columnDifference(sample, 0, last) <= 2 * beside + 0.012;
}

export function readTraits(sample: Pixels): Traits {
  const { data, width, height } = sample;
  const alpha = Uint8Array.from(upTo(width * height), (index) => data[index * 4 + 3]!);
  const hasPaint = (x: number, y: number) => alpha[y * width + x]! > PAINTED;
  const [columns, rows] = [upTo(width), upTo(height)];
  const tops = columns.map((x) => rows.find((y) => hasPaint(x, y)) ?? height);
  const rowShares = rows.map((y) => mean(columns.map((x) => Number(hasPaint(x, y)))));
  const weight = alpha.reduce((sum, value) => sum + value, 0) || 1;
  return {
    // Exports often have a faint last row or column.
    isOpaque: weight / alpha.length > 252,
    coverage: weight / alpha.length / 255,
    bounds: {
      left:
        Math.max(
          0,
          tops.findIndex((top) => top < height),
        ) / width,
      right: (tops.findLastIndex((top) => top < height) + 1) / width,
      top: Math.min(...tops) / height,
      bottom: (rowShares.findLastIndex(Boolean) + 1) / height,
    },
    topEdge: rowShares[0]!,
    bottomEdge: rowShares.at(-1)!,
    isSeamless: isSeamless(sample),
    skyline: tops.map((top) => top / height),
    color: [0, 1, 2].map(
      (channel) =>
        alpha.reduce((sum, value, index) => sum + value * data[index * 4 + channel]!, 0) /
        weight /
        255,
    ),
    alpha,
  };
}

/** The mean height of the paint's top edge, over the columns that have any. */
export const horizonOf = ({ skyline }: Traits) => mean(skyline.filter((top) => top < 1));
