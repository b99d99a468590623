import { times } from '../toolkit/markup.js';
import { fractionOr } from '../toolkit/options.js';
import { createRandom } from '../toolkit/random.js';

export interface ShapeLayoutOptions {
  /** Any number. The same seed always gives the same arrangement. Default 1. */
  seed?: number;
  /** From 0 (a few) to 1 (every place is taken). Default 0.5. */
  density?: number;
  /** Leaves the middle free for a headline. Default `false`. */
  clearMiddle?: boolean;
}

/** The room of one shape, in percent of the layer's box. The shape is a square that fits in it. */
export interface ShapeSlot {
  /** Counts all the shapes, of every depth. */
  index: number;
  /** 0, 1 or 2. */
  nearness: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** Degrees. */
  angle: number;
}

const COLUMNS = 6;
const ROWS = 5;
/** Of a cell, from far to near. What is left is room to float in. */
const SIZES = [0.42, 0.62, 0.82];

/** All but the outer cells, and the whole middle row, since a phone's headline is as wide as the view. */
function isMiddle(column: number, row: number): boolean {
  const isInner = column % (COLUMNS - 1) > 0 && row % (ROWS - 1) > 0;
  return isInner || row === (ROWS - 1) / 2;
}

/**
 * One shape at most to each cell of a grid, so that none overlap in a box of any shape. A column
 * has one depth, so that scrolling cannot slide one shape over another either.
 */
export function layOutShapes({ seed, density, clearMiddle }: ShapeLayoutOptions): ShapeSlot[] {
  const random = createRandom('shapes', seed);
  const depths = random() < 0.5 ? [2, 0, 1, 0, 2, 1] : [1, 2, 0, 1, 0, 2];
  const parity = random() < 0.5 ? 0 : 1;
  const cells = times(COLUMNS * ROWS, (cell) => {
    const [column, row] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    // The dark squares of a chessboard are taken first, which spreads a few shapes evenly.
    return { column, row, turn: ((column + row + parity) % 2) + random(0, 1.2) };
  }).filter(({ column, row }) => clearMiddle !== true || !isMiddle(column, row));
  const count = Math.round(cells.length * (0.4 + 0.6 * fractionOr(density, 0.5)));
  return cells
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count)
    .map(({ column, row }, index) => {
      const nearness = depths[column]!;
      const size = SIZES[nearness]! * random(0.8, 1);
      const offset = () => 0.08 + random(0, 0.84 - size);
      return {
        index,
        nearness,
        left: ((column + offset()) * 100) / COLUMNS,
        top: ((row + offset()) * 100) / ROWS,
        width: (size * 100) / COLUMNS,
        height: (size * 100) / ROWS,
        angle: Math.round(random(-40, 40)),
      };
    });
}
