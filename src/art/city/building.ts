import { whole } from '../toolkit/markup.js';
import { randomInteger, type Random } from '../toolkit/random.js';

/** The grid that walls and windows share. */
export const BAY = 7;
const STOREY = 10;

/** Path data for one building, to be merged with its neighbours'. */
export interface Building {
  width: number;
  walls: string;
  /** The side wall, which catches the light. */
  side: string;
  /** Rows of lit windows as lines, which a dash pattern cuts into panes. */
  windows: [bright: string, dim: string];
  beacon: string;
}

interface Plot {
  x: number;
  bays: number;
  top: number;
  ground: number;
}

const box = (x: number, y: number, width: number, height: number) =>
  whole`M${x} ${y}h${width}v${height}h${-width}z`;

/** What stands on a tower's flat top, and how high that reaches. */
function crown(random: Random, x: number, y: number, width: number): [path: string, tip?: number] {
  const middle = x + width / 2;
  const mast = (from: number, height: number) =>
    whole`M${middle - 2} ${from}l2 ${-height} 2 ${height}z`;
  const kind = random();
  if (kind < 0.34) {
    const steps = [1, 2, 3].map((step) =>
      box(x + width * 0.13 * step, y - step * 13, width * (1 - 0.26 * step), 14),
    );
    return [steps.join('') + mast(y - 38, 44), y - 80];
  }
  if (kind < 0.42)
    return [
      whole`M${x + 4} ${y + 1}L${middle} ${y - 38} ${x + width - 4} ${y + 1}z` + mast(y - 30, 34),
    ];
  if (kind < 0.56)
    return [
      whole`M${x} ${y + 1}L${random() < 0.5 ? x : x + width} ${y - 30} ${x + width} ${y + 1}z`,
    ];
  if (kind < 0.62)
    return [whole`M${x + 4} ${y + 1}a${width / 2 - 4} 26 0 0 1 ${width - 8} 0z` + mast(y - 22, 30)];
  if (kind < 0.8) return [box(x + 7, y - 26, width - 14, 27) + box(x + 14, y - 33, width - 28, 8)];
  return [
    box(x + 6, y - 10, width - 12, 11) +
      box(middle - 8, y - 48, 2, 40) +
      box(middle + 7, y - 34, 2, 26),
    y - 48,
  ];
}

/** The clutter on a low roof: a stair head, a water tank or an aerial. */
function roof(random: Random, x: number, y: number, width: number): string {
  const at = x + random(3, width - 20);
  const kind = random();
  if (kind < 0.25) return whole`M${at} ${y + 1}v-19l7-5 7 5v19h-2v-7h-10v7z`;
  if (kind < 0.6) return box(at, y - 7, 17, 8) + box(at + 4, y - 24, 1, 18);
  if (kind < 0.85) return box(x + 5, y - 8, width - 10, 9);
  return '';
}

export function shapeBuilding(random: Random, plot: Plot, lights: number): Building {
  const { x, bays, top, ground } = plot;
  const sideWidth = bays > 5 ? 13 : 6;
  const width = bays * BAY + 7 + sideWidth;
  const isTower = ground - top > 250;
  const [topping, tip] = isTower ? crown(random, x, top, width) : [roof(random, x, top, width)];

  // Some buildings are at work and some asleep, which reads better than an even sprinkle.
  const awake = lights * random(0.4, 1.7);
  const longestRun = random() < 0.35 ? bays : 2;
  const windows: Building['windows'] = ['', ''];
  const pens = [
    [0, 0],
    [0, 0],
  ];
  for (let y = top + 12; y < ground - 14; y += STOREY) {
    for (let bay = randomInteger(random, 0, 2); bay < bays; bay++) {
      const run = Math.min(bays - bay, randomInteger(random, 1, longestRun));
      const tone = random() < 0.5 ? 0 : 1;
      if (random() < awake * 0.55) {
        const start = x + 5 + bay * BAY;
        const [penX, penY] = pens[tone]!;
        windows[tone] += `${windows[tone] ? 'm' : 'M'}${start - penX!} ${y - penY!}h${run * BAY}`;
        pens[tone] = [start + run * BAY, y];
      }
      bay += run;
    }
  }

  return {
    width,
    walls: box(x, top, width, ground - top) + topping,
    side: box(x + width - sideWidth, top, sideWidth, ground - top),
    windows,
    beacon: tip === undefined ? '' : whole`M${x + width / 2 - (tip === top - 48 ? 7 : 0)} ${tip}h0`,
  };
}
