import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { CLOUD_TILE, scatterClouds, type CloudBox } from './cloud-layout.js';
import {
  radialGradient,
  ratio,
  shapeGradient,
  softStops,
  times,
  whole,
} from '../toolkit/markup.js';
import { colorOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';

export interface CloudsOptions {
  /** Any number. The same seed always gives the same sky. Default 1. */
  seed?: number;
  /** Billowing cumulus, clean illustration shapes, thin high streaks, or vapour with no edge. Default `"soft"`. */
  variant?: 'soft' | 'flat' | 'wisps' | 'fog';
  /** From 0 (a few clouds) to 1 (a crowded sky). Default 0.5. */
  density?: number;
  /** The lit side of the clouds: any CSS colour. Default white. */
  color?: string;
  /** Their underside: any CSS colour. Wisps have none. Default: `color` with some sky blue in it. */
  shade?: string;
}

const SHAPES = 4;
/** Spread evenly, as a gap between its points would show as a second rim. */
const SCRIBBLE =
  'M0 0 1-2-1-1 0-3 1-1-3-2 2-3-1 0-2-4 3-1-3-1 2-5 1 1-4-4 4-3-3 1-1-6 4 0-5-2 4-5 0 2-4-5 6-1-5 0 1-6z';

/** A dome about 200 wide and 100 high, standing on the origin, with a cauliflower edge. */
function billow(random: Random, index: number): string {
  let path = 'M-96 0';
  for (let t = -1; t < 1;) {
    const step = random(0.05, 0.28);
    t = Math.min(1, t + step);
    // A half circle without trigonometry.
    const reach = random(87, 98) / (1 + t * t);
    path += whole`A${step * 96} ${step * 96} 0 0 1 ${2 * t * reach} ${(t * t - 1) * reach}`;
  }
  // Faint copies, one at each point of a small scribble, feather the edge as a blur would. A real
  // filter may be run again on every frame of the drift.
  return `<marker id="@m${index}" overflow="visible"><path fill="url(#@g)" opacity=".16" d="${path}"/></marker><path id="@b${index}" marker-mid="url(#@m${index})" fill="none" d="${SCRIBBLE}"/>`;
}

/** One of the shared shapes, moved and stretched. */
function stamp(random: Random, x: number, y: number, scaleX: number, scaleY: number): string {
  return whole`<use href="#@b${random(-0.5, SHAPES - 0.5)}" transform="matrix(${ratio(scaleX)} 0 0 ${ratio(scaleY)} ${x} ${y})"/>`;
}

function softCloud(random: Random, { width, height }: CloudBox): string {
  const summit = random() < 0.5 ? -0.7 : 0.7;
  const count = Math.round(6 + width / 55);
  let side = random();
  // A thin base, then billows from the tallest down: each lit top stands against the shade behind.
  const billows = times(count, (index) => {
    const rank = index / count;
    side = (side + random(0.55, 0.7)) % 1;
    const x = index ? side * 2 - 1 : summit;
    // Billows dwindle away from the summit, so the cloud has a steep side and a long one.
    const top = height * (0.8 - rank * 0.4) * (random(0.7, 1.2) - Math.abs(x - summit) / 4);
    const reach = top * 0.8 + width * 0.06;
    const flip = index % 2 ? 1 : -1;
    // The feathered edge has to stay in the cloud's box too.
    const room = width * 0.48 - reach * 1.04;
    return stamp(random, x * room, random(0, height * 0.025), (flip * reach) / 100, top / 100);
  });
  return stamp(random, -summit * width * 0.1, 0, width / 240, height / 450) + billows.join('');
}

function flatCloud(random: Random, { width, height }: CloudBox): string {
  // A tall bank, then two low ones that spread from its foot. Each is one row of round lobes.
  return times(3, (bank) => {
    const span = width * (bank ? random(0.52, 0.64) : 0.66);
    const tall = height * (bank ? random(0.28, 0.46) : 0.84);
    const summit = random(0.28, 0.72);
    let path = whole`M${[-span / 2, -width / 2, width / 2 - span][bank]!} 0`;
    for (let x = 0, y = 0; x < 1;) {
      // Lobes are largest where the cloud is tallest.
      const step = (random(0.7, 1.2) * (y * 0.6 + height * 0.27)) / span;
      const next = x + step > 0.92 ? 1 : x + step;
      const rise = Math.min(next / summit, (1 - next) / (1 - summit)) * tall - y;
      const across = (next - x) * span;
      const radius = Math.sqrt(across * across + rise * rise) * 0.56;
      path += whole`a${radius} ${radius} 0 0 1 ${across} ${Math.round(y) - Math.round(y + rise)}`;
      x = next;
      y += rise;
    }
    return `<path d="${path}"/>`;
  }).join('');
}

/** A streak about 1000 long: broad faint strands, then ever finer ones, all combed the same way. */
function wisp(random: Random, index: number): string {
  const strands = times(9, (strand) => {
    const length = random(400, 900);
    const lift = random(10, 50);
    const thickness = random(30, 70) / (1 + strand * 0.35);
    return whole`<path d="M${random(-180, 180) - length / 2} ${random(-70, -35)}c${length * 0.3} ${-lift * 0.6} ${length * 0.6} ${lift * 0.7} ${length} ${-lift}c${-length * 0.4} ${lift * 1.7 + thickness} ${-length * 0.7} ${lift * 0.4 + thickness / 2} ${-length} ${lift}"/>`;
  });
  return `<g id="@b${index}"><ellipse cy="-50" rx="480" ry="46" opacity=".7"/>${strands.join('')}</g>`;
}

function wispCloud(random: Random, { x, width }: CloudBox): string {
  // A streak runs on past its box, as far as the tile's ends allow.
  const reach = Math.min(width * 0.7 + 150, x, CLOUD_TILE.width - x);
  return stamp(random, 0, 0, reach / 640, (reach + width) / 1200);
}

/** Patches with no edge at any zoom: a few shaded ones, then lit ones that are ever smaller. */
function fogCloud(random: Random, { x, base, width }: CloudBox): string {
  return times(20, (index) => {
    const across = random(-0.75, 0.75) * width;
    const up = random(0, 0.3) * width * (index > 2 ? 1 : 0.3);
    const size = (width * random(2, 3)) / (index + 3) + 30;
    const reach = Math.min(size * 1.4, x + across, CLOUD_TILE.width - x - across);
    const depth = Math.min(size * 0.65, base - up, CLOUD_TILE.height - base + up);
    return reach > depth && depth > 9
      ? whole`<ellipse cx="${across}" cy="${-up}" rx="${reach}" ry="${depth}" fill="url(#@${index > 2 ? 'g' : 's'})"/>`
      : '';
  }).join('');
}

/** One variant: the gradients and shapes that its clouds share, and how one cloud is drawn. */
interface CloudKind {
  define: (random: Random, color: string, shade: string) => string;
  draw: (random: Random, box: CloudBox) => string;
}

const FLAT: CloudKind = {
  define: (_, color, shade) =>
    shapeGradient('g', [
      [0.1, color],
      [0.88, shade],
    ]),
  draw: flatCloud,
};
const SOFT: CloudKind = {
  define: (random, color, shade) =>
    FLAT.define(random, color, shade) + times(SHAPES, (index) => billow(random, index)).join(''),
  draw: softCloud,
};
const WISPS: CloudKind = {
  define: (random, color) =>
    radialGradient('g', [
      [0, color, 0.42],
      [0.5, color, 0.22],
      [1, color, 0],
    ]) + times(SHAPES, (index) => wisp(random, index)).join(''),
  draw: wispCloud,
};
const FOG: CloudKind = {
  define: (_, color, shade) =>
    radialGradient('g', softStops(color, 0.34)) + radialGradient('s', softStops(shade, 0.25)),
  draw: fogCloud,
};

function drawKind({ define, draw }: CloudKind, options: CloudsOptions): Artwork {
  const color = colorOr(options.color, '#fff');
  const shade = colorOr(options.shade, `color-mix(in srgb,${color} 48%,#82acdc)`);

  return createArtwork({
    ...CLOUD_TILE,
    shape: ['clouds', options.seed, options.variant, options.density],
    colors: { color, shade },
    draw({ color, shade }) {
      const random = createRandom('clouds', options.seed);
      const boxes = scatterClouds(random, options.density);
      const definitions = define(random, color, shade);
      const clouds = boxes.map(
        (box) => whole`<g transform="translate(${box.x} ${box.base})">${draw(random, box)}</g>`,
      );
      return `<defs>${definitions}</defs><g fill="url(#@g)">${clouds.join('')}</g>`;
    },
  });
}

export function drawClouds(options: CloudsOptions = {}): Artwork {
  const { variant } = options;
  return drawKind(
    variant === 'wisps' ? WISPS : variant === 'fog' ? FOG : variant === 'flat' ? FLAT : SOFT,
    options,
  );
}

/** For a scene that has no other clouds, and so need not download them. */
export function drawWisps(options: Omit<CloudsOptions, 'variant'>): Artwork {
  return drawKind(WISPS, options);
}
