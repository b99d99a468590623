import type { Artwork } from './artwork.js';
import { mix } from './color.js';
import { polygon, ratio, tileGradient, times, whole, wrapped, type Point } from './markup.js';
import { createRandom, type Random } from './random.js';
import { roughen } from './roughen.js';

const WIDTH = 4400;
const HEIGHT = 360;
const SEA_LEVEL = 300;
/** The height of the cliff top, where the lighthouse stands. */
const TOP = 132;

interface IslandColors {
  rock: string;
  shade: string;
  grass: string;
  /** The surf, and the lighthouse's walls. */
  white: string;
}

/** A stack of rock that the sea has cut off from the cliff. */
function stack(random: Random, x: number, height: number): [rock: Point[], shade: Point[]] {
  const half = 7 + height * 0.2;
  const tip: Point = [x + random(-3, 3), -height];
  const rough = (...line: Point[]) => roughen(random, line, 0.12, () => 16);
  const left = rough([x - half, 0], [x - half * 0.5, -height * 0.85], tip);
  const right = rough([x + half * 0.4, -height * 0.88], [x + half, 0]);
  return [
    [...left, ...right],
    [...left, ...rough([x - 2, -height * 0.6], [x + half * 0.2, 0])],
  ];
}

/** A headland whose turf slopes up from the left to a cliff near the origin, and its sea stacks. */
function headland(random: Random, { shade, grass }: IslandColors): string {
  const skyline: Point[] = [
    [-760, 0],
    [-640, -random(40, 60)],
    [-470, -random(105, 125)],
    [-320, -random(150, 175)],
    [-200, -random(140, 155)],
    [-110, -TOP],
    [-10, -TOP + 2],
  ];
  const turf = roughen(random, skyline, 0.05, () => 40);
  const cliff = roughen(random, [skyline[6]!, [14, -110], [20, -56], [46, 0]], 0.14, () => 20);
  // The turf ends higher and higher up the face, until it is only a lip at the point.
  const hem = times(19, (index): Point => {
    const x = 2 - index * 38 + (index && random(-9, 9));
    return [x, Math.min(0, -122 + index * index * 0.38 + (index % 2) * random(4, 16))];
  });
  // Buttresses lean out from the face, each with its shade on the left, wider towards the sea.
  const gullies = hem.flatMap(([x, y], index): Point[][] => {
    if (!index || y > -30 || random() < 0.2) return [];
    const reach = index % 2 ? 1 : random(0.45, 0.7);
    const width = random(12, 30) * reach;
    const edge: Point[] = [
      [x + 2, y * reach - 8],
      [x + random(0, 9), y * reach * 0.55],
      [x + random(12, 26) * reach, 0],
      [x - width * 1.3, 0],
      [x - width * random(0.6, 0.9), y * reach * 0.5],
      [x - width * 0.5 * (index % 2), y * reach - 8],
    ];
    return [roughen(random, edge, 0.12, (at) => (at ? 20 : 99))];
  });
  const sunlit = turf.filter(([x]) => x > -480);
  const brow = sunlit.map(([x, y]): Point => [x + 8, y + (x + 480) * -x * 0.0004]).reverse();
  const shrubs = turf
    .filter(([x]) => x > -560 && x < -170 && random() < 0.7)
    .map(([x, y]) => {
      const size = random(5, 11);
      return whole`M${x} ${y + 7}a${size} ${size} 0 0 1 ${size} ${-size * 1.2}a${size / 2} ${size / 2} 0 0 1 ${size * 1.6} 2a${size / 2} ${size / 2} 0 0 1 ${size / 2} ${size * 1.2 - 2}`;
    });
  const stacks = [stack(random, random(84, 96), random(62, 80)), stack(random, 146, 30)];
  const path = (fill: string, shapes: Point[][]) =>
    `<path fill="${fill}" d="${shapes.map(polygon).join('')}"/>`;
  return (
    path('url(#@k)', [[...turf, ...cliff], ...stacks.map(([outline]) => outline)]) +
    path('url(#@s)', [...gullies, ...stacks.map(([, face]) => face)]) +
    `<path fill="${mix(grass, shade, 0.1)}" d="${shrubs.join('')}"/>` +
    path(grass, [[...turf, ...roughen(random, hem, 0.14, () => 22)]]) +
    path(mix(grass, '#d8f08c', 0.36), [[...sunlit, ...brow]])
  );
}

function lighthouse({ white, shade }: IslandColors, dark: string): string {
  const red = mix(white, '#e8553e', 0.92);
  return (
    `<g transform="translate(-56 ${4 - TOP})"><path fill="${white}" d="M-14 0-9-78H9L14 0zM-58 0v-17h38V0zM-6-82v-13H6v13z"/>` +
    `<path fill="${red}" d="M-13-16l1-16h24l1 16zM-11-48l1-15h20l1 15zM-9-95l9-10 9 10zM-62-16l8-11h30l8 11z"/>` +
    `<path fill="${shade}" opacity=".4" d="M-14 0-9-78h6L-5 0z"/>` +
    `<path fill="${dark}" d="M-13-78v-4h26v4zM-7-82v-13h2v13zM-1-82v-13h2v13zM5-82v-13h2v13zM-1-104v-6h2v6zM-50-7v-5h5v5zM-36-7v-5h5v5zM1 0v-10h6V0z"/></g>`
  );
}

/** Cliff islands with a lighthouse on the nearest, mirrored in the sea, for the ocean scene. */
export function drawIslands(seed: number, colors: IslandColors, dark: string): Artwork {
  const random = createRandom('islands', seed);
  const island =
    `<g id="@r">${headland(random, colors)}</g><use href="#@r" opacity=".16" transform="scale(1 -.28)"/>` +
    `<path fill="${colors.white}" opacity=".85" d="M-780 0q210-4 420 0 110-5 220 0 100-5 200 0 60-4 120 0-60 3-120 0-100 5-200 0-110 4-220 0-210 4-420 0M-250 9q60 4 120 0zM-60 11q70 4 150 0z"/>`;
  // The lighthouse is near the left edge, because a phone shows only that part.
  const point = random(300, 340);
  const others = [
    [random(2050, 2200), -0.5, 0.42],
    [random(3100, 3300), 0.36, 0.3],
  ] as const;
  const far = others.map(
    ([x, across, up]) =>
      whole`<use href="#@i" transform="matrix(${ratio(across)} 0 0 ${ratio(up)} ${x} ${SEA_LEVEL - 24})"/>`,
  );
  const near = wrapped(WIDTH, point, 800, (x) => `<use href="#@h" x="${x}" y="${SEA_LEVEL}"/>`);
  return {
    width: WIDTH,
    height: HEIGHT,
    markup:
      tileGradient('k', -TOP, 0, [
        [0, colors.rock],
        [1, mix(colors.rock, colors.shade, 0.2)],
      ]) +
      tileGradient('s', -TOP, 0, [
        [0, mix(colors.shade, colors.rock, 0.42)],
        [1, colors.shade],
      ]) +
      `<defs><g id="@h"><g id="@i">${island}</g>${lighthouse(colors, dark)}</g></defs>${far.join('')}${near}`,
  };
}
