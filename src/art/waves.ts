import type { Artwork } from './artwork.js';
import { mix } from './color.js';
import { ratio, shapeGradient, tileGradient, times, whole, wrapped } from './markup.js';
import { colorOr, fractionOr } from './options.js';
import { createRandom, randomInteger, type Random } from './random.js';

export interface WavesOptions {
  /** Any number. The same seed always gives the same sea. Default 1. */
  seed?: number;
  /** The deep water: any CSS colour. Default a sea blue. */
  color?: string;
  /** The crests, where light shines through. Default: `color`, lightened. */
  light?: string;
  /** Foam and glints. Default white. */
  foam?: string;
  /** From 0 (a level horizon) to 1 (tall rollers). Default 0.5. */
  swell?: number;
}

const WIDTH = 4000;
const HEIGHT = 400;
const ROWS = 7;

/** One wave, 500 long with its crest 60 above the origin. Its underside fades into the sea. */
const BODY = 'M-300 0C-170-4-90-30-36-53-8-65 14-62 34-48 72-22 120-3 200 0 230 66-330 66-300 0';
/** Lines of the current down its back and face. */
const FLOW =
  'M-230 6C-140 0-80-16-24-36-84-11-140 3-230 6M-150 18C-90 12-40-2 0-18-40 2-90 15-150 18M44-26C72-8 104 4 150 8 100 7 70-5 44-26';
/** From a thin bright rim to a breaking cap. */
const CAPS = [
  'M-150-14C-104-25-66-40-36-53-8-65 14-62 34-48 48-38 64-28 84-20 60-28 46-37 32-46 12-58-8-60-35-50-66-38-104-24-150-14',
  'M-170-10C-112-22-70-39-36-54-8-66 14-63 34-49 54-35 76-22 104-13Q76-19 62-27q-8 3-17-7-12 5-20-7-10 7-20-2-12 9-24 2-14 11-30 7Q-100-19-170-10',
  'M-130-19C-90-30-62-43-36-54-8-66 14-63 34-49 60-30 90-15 130-7Q96-10 78-19q-16 4-26-9-14 3-21-10-12 4-19-6-10 3-17-6Q-50-46-130-19M-10-38q10 6 22 5-12 5-22-5M30-22q12 8 30 7-18 5-30-7M-70-28q18-2 34-9-12 10-34 9',
];

/** Slivers of light, longer towards the viewer. */
function glints(random: Random, top: number): string {
  return times(130, () => {
    const nearness = random() * random(0.3, 1);
    const y = top + 4 + nearness * (HEIGHT - top);
    const length = random(10, 40) * (1 + nearness * 3);
    return wrapped(
      WIDTH,
      random(0, WIDTH),
      length,
      (x) => whole`M${x} ${y}q${length / 2} ${3 + nearness * 3} ${length} 0z`,
    );
  }).join('');
}

export function drawWaves(options: WavesOptions = {}): Artwork {
  const random = createRandom('waves', options.seed);
  const color = colorOr(options.color, '#0f6399');
  const light = colorOr(options.light, mix(color, '#7fe8e0', 0.55));
  const foam = colorOr(options.foam, '#ffffff');
  const swell = fractionOr(options.swell, 0.5);
  const horizon = Math.round(swell * 42);

  const rows = times(swell ? ROWS : 0, (row) => {
    // Perspective: each row is nearer, so longer, taller and further from the last.
    const nearness = row / (ROWS - 1);
    const size = 0.3 + swell * 0.5 + nearness * (0.6 + swell * 0.1);
    const level = horizon + 2 + nearness * (0.5 + nearness * 0.5) * (HEIGHT - horizon - 30);
    const count = Math.round(WIDTH / (size * (row ? 560 : 330)));
    const shift = random();
    const waves = times(count, (index) => {
      const length = size * random(0.75, 1.25);
      const rise = Math.min(length * (0.25 + swell * 0.5), level / 64);
      const y = level + random(0, row * 7);
      const shape = random() < swell * 0.6 ? randomInteger(random, 1, 2) : 0;
      const x = (((index + shift + random(0, 0.5)) % count) * WIDTH) / count;
      return wrapped(
        WIDTH,
        x,
        length * 305,
        (at) =>
          whole`<use href="#@w${shape}" transform="matrix(${ratio(length)} 0 0 ${ratio(rise)} ${at} ${y})"/>`,
      );
    });
    // Far rows are fainter, but the first is the horizon and has only sky behind it.
    return `<g fill-opacity="${row ? ratio(Math.min(1, 0.3 + swell * 0.4 + nearness * 0.7)) : 1}">${waves.join('')}</g>`;
  });

  const shapes = CAPS.map(
    (cap, index) =>
      `<g id="@w${index}"><path fill="url(#@b)" d="${BODY}"/><path opacity=".22" d="${FLOW}"/><path opacity="${index ? 0.95 : 0.6}" d="${cap}"/></g>`,
  );
  const middle = mix(light, color, 0.6);
  return {
    width: WIDTH,
    height: HEIGHT,
    markup:
      tileGradient('s', horizon, HEIGHT, [
        [0, mix(light, color, swell * 0.6)],
        [0.4, middle],
        [1, color],
      ]) +
      shapeGradient('b', [
        [0, light],
        [0.54, mix(light, color, 0.66)],
        [0.85, mix(light, color, 0.66), 0],
      ]) +
      `<g fill="${foam}"><defs>${shapes.join('')}</defs><path fill="url(#@s)" d="M-9 ${horizon}H${WIDTH + 9}V${HEIGHT + 9}H-9z"/>` +
      `<path opacity=".4" d="${glints(random, horizon)}"/>${rows.join('')}</g>`,
  };
}
