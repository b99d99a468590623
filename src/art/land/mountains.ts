import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { polygon, tileGradient, times, type Point } from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { shapePeak, type Peak } from './peak.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { roughen } from '../toolkit/roughen.js';

export interface MountainsOptions {
  /** Any number. The same seed always gives the same range. Default 1. */
  seed?: number;
  /** The shaded faces: any CSS colour. Default a slate blue. */
  color?: string;
  /** The lit faces; give `color` again for a plain silhouette. Default: `color`, lightened. */
  light?: string;
  /** What the feet fade into; the sky's lowest colour works best. Default: `color`, paled. */
  haze?: string;
  /** From 0 (broad and worn) to 1 (steep and jagged). Default 0.5. */
  ruggedness?: number;
  /** How far snow reaches down the highest peaks, from 0 (none) to 1. Default 0. */
  snow?: number;
  /** The side the light comes from. Default `"right"`. */
  lightFrom?: 'left' | 'right';
}

const WIDTH = 4800;
const HEIGHT = 600;
/** Below this the tile is solid, so that a nearer band can slide over it with no sky between. */
const FOOT = 520;
const SUMMITS = 6;

/** A peak's faces: the lit ones take the fill around them. */
function drawFaces(peak: Peak, shade: string): string {
  const path = (paint: string, shapes: Point[][]) =>
    shapes.length ? `<path ${paint}d="${shapes.map(polygon).join('')}"/>` : '';
  return (
    path('', [peak.outline]) + path(`fill="${shade}" `, peak.shade) + path('', peak.highlights)
  );
}

/** Everything above the snow line, which runs down the gullies in tongues that fan from the summit. */
function snowfield(random: Random, [x, y]: Point, line: number): Point[] {
  const depth = line - y;
  const hem = times(23, (index): Point => {
    const bearing = (index - 11 + random(-0.4, 0.4)) * 0.2;
    const down = depth * (index % 2 ? random(0.55, 0.85) : random(0.85, 1.35));
    const drop = down / (1 + bearing * bearing * 0.08);
    return [x + bearing * drop, y + drop];
  });
  const rough = roughen(random, hem, 0.16, () => 24);
  return [[hem[0]![0], 0], ...rough, [hem[hem.length - 1]![0], 0]];
}

export function drawMountains(options: MountainsOptions = {}): Artwork {
  const color = colorOr(options.color, '#3f5f9f');
  const light = colorOr(options.light, mix(color, '#c6e4fb', 0.55));
  const haze = colorOr(options.haze, mix(color, '#e2f0fa', 0.85));
  const ruggedness = fractionOr(options.ruggedness, 0.5);
  const snowLine = 340 * fractionOr(options.snow, 0);
  const litSide = options.lightFrom === 'left' ? -1 : 1;

  const isPlain = light === color;

  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['mountains', options.seed, ruggedness, snowLine, litSide, isPlain],
    colors: {
      color,
      haze,
      slope: mix(color, haze, 0.3),
      litTops: times(2, (row) => mix(light, color, row * 0.45)),
      litSlopes: times(2, (row) => mix(mix(light, color, 0.35 + row * 0.25), haze, 0.5)),
      snow: snowLine ? [mix(light, '#ffffff', 0.9), mix(color, '#dcebff', 0.76)] : [],
    },
    draw({ color, haze, slope, litTops, litSlopes, snow }) {
      const random = createRandom('mountains', options.seed);
      // A sequence of its own, so that snow falls on the same mountains.
      const snowfall = createRandom('snow', options.seed);
      // The first summit is tall and near the left edge, because a phone shows only that part.
      const start = random(260, 520);
      const summits = times(SUMMITS, (index): Point => [
        start + (index ? ((index + random(-0.32, 0.32)) * WIDTH) / SUMMITS : 0),
        index % 2 ? random(80, 240) : random(8, index ? 150 : 50),
      ]);
      const foothills = summits.map(([x]): Point => [x + random(250, 550), random(250, 330)]);

      // Each row fades into the haze by itself, which sets the foothills off from the slopes behind.
      const rows = [summits, foothills].map((row, rowIndex) => {
        const top = rowIndex ? 190 : 60;
        const peaks = row
          .sort((a, b) => a[1] - b[1])
          .map((summit, index) => {
            const peak = shapePeak(random, {
              summit,
              foot: FOOT + 30,
              ruggedness: ruggedness * (rowIndex ? 0.5 : 1),
              litSide,
              detail: isPlain ? 'outline' : rowIndex ? 'plain' : 'full',
            });
            const id = `@p${rowIndex}${index}`;
            let faces = drawFaces(peak, `url(#@s${rowIndex})`);
            if (!rowIndex && snowLine - summit[1] > 35) {
              faces += `<clipPath id="${id}c"><path d="${polygon(snowfield(snowfall, summit, snowLine))}"/></clipPath><g fill="${snow[0]!}" clip-path="url(#${id}c)">${drawFaces(peak, snow[1]!)}</g>`;
            }
            const shift = peak.left < 0 ? WIDTH : peak.right > WIDTH ? -WIDTH : 0;
            return shift ? `<g id="${id}">${faces}</g><use href="#${id}" x="${shift}"/>` : faces;
          });
        return (
          tileGradient(`s${rowIndex}`, top, FOOT + rowIndex * 25, [
            [0, color],
            [0.45, slope],
            [1, haze],
          ]) +
          tileGradient(`l${rowIndex}`, top, FOOT + rowIndex * 25, [
            [0, litTops[rowIndex]!],
            [0.55, litSlopes[rowIndex]!],
            [1, haze],
          ]) +
          `<g fill="url(#@l${rowIndex})">${peaks.join('')}</g>`
        );
      });

      return `<path fill="${haze}" d="M-9 ${FOOT}H${WIDTH + 9}V${HEIGHT + 9}H-9z"/>${rows.join('')}`;
    },
  });
}
