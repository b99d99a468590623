import type { Artwork } from './artwork.js';
import { CLOUD_TILE, scatterClouds, type CloudBox } from './cloud-layout.js';
import { radialGradient, ratio, shapeGradient, times, whole, wrapped } from './markup.js';
import { colorOr } from './options.js';
import { createRandom, type Random } from './random.js';

export interface CloudsOptions {
  /** Any number. The same seed always gives the same sky. Default 1. */
  seed?: number;
  /** Billowing cumulus, clean illustration shapes, or thin high streaks. Default `"soft"`. */
  variant?: 'soft' | 'flat' | 'wisps';
  /** From 0 (a few clouds) to 1 (a crowded sky). Default 0.5. */
  density?: number;
  /** The lit side of the clouds: any CSS colour. Default white. */
  color?: string;
  /** Their underside: any CSS colour. Default: `color` with some sky blue in it. */
  shade?: string;
}

const SHAPES = 4;
const SCRIBBLE = 'M0 0 7-2-7-3 2-6-3-5 4-3-5 0 0-4 5 1-2-2 2-1-3 2 1 3 0 0-1 4 3 3z';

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
  return `<marker id="@m${index}" overflow="visible"><path fill="url(#@g)" opacity=".22" d="${path}"/></marker><path id="@b${index}" marker-mid="url(#@m${index})" fill="none" d="${SCRIBBLE}"/>`;
}

/** One of the shared shapes, moved and stretched. */
function stamp(random: Random, x: number, y: number, scaleX: number, scaleY: number): string {
  return whole`<use href="#@b${random(-0.5, SHAPES - 0.5)}" transform="matrix(${ratio(scaleX)} 0 0 ${ratio(scaleY)} ${x} ${y})"/>`;
}

function softCloud(random: Random, { width, height }: CloudBox): string {
  const summit = random(-0.18, 0.18);
  const count = Math.round(6 + width / 60);
  let side = random();
  // A thin base, then billows from the tallest down: each lit top stands against the shade behind.
  const billows = times(count, (index) => {
    const rank = index / count;
    side = (side + random(0.55, 0.7)) % 1;
    const x = summit * (1 - rank) + (side - 0.5) * Math.min(0.9, 0.2 + rank * 1.5);
    const top = height * (1 - rank * 0.72) * (index ? random(0.55, 0.95) : 1);
    const wide = top * 0.7 + width * (0.04 + rank * 0.08);
    return stamp(
      random,
      x * width,
      random(0, height * 0.05),
      wide / (index % 2 ? 100 : -100),
      top / 100,
    );
  });
  return stamp(random, summit * width, 0, width / 160, height / 500) + billows.join('');
}

function flatCloud(random: Random, { width, height }: CloudBox): string {
  // A paler bank in front of a shaded one, each a row of round lobes on a thin, round-ended shelf.
  return times(2, (bank) => {
    const count = Math.round(random(3.5, 6));
    const summit = random(0.3, 0.7);
    const span = width * 0.7;
    const shelf = width * 0.016;
    let lastX = 0;
    let lastY = 0;
    const lobes = times(count, (index) => {
      const x = index < count - 1 ? (index + random(0.8, 1.2)) / count : 1;
      const y = Math.min(x / summit, (1 - x) / (1 - summit)) * height * (0.45 + bank * 0.1);
      const across = (x - lastX) * span;
      const up = y - lastY;
      const radius = Math.sqrt(across * across + up * up) * 0.54;
      lastX = x;
      lastY = y;
      return whole`A${radius} ${radius} 0 0 1 ${x * span} ${-y}`;
    });
    const left = -span / 2 + (bank ? 0 : width * (summit < 0.5 ? 0.2 : -0.2));
    return whole`<path ${bank ? '' : 'opacity=".55" '}transform="translate(${left} ${-height * (bank ? 0.1 : 0.24)})" d="M0 0${lobes.join('')}h${shelf * random(1, 6)}a1 1 0 0 1 0 ${shelf * 2}H${-shelf * random(1, 6)}a1 1 0 0 1 0 ${-shelf * 2}z"/>`;
  }).join('');
}

/** A streak about 1000 long: broad faint strands, then ever finer ones, all combed the same way. */
function wisp(random: Random, index: number): string {
  const strands = times(11, (strand) => {
    const length = random(400, 900);
    const lift = random(10, 50);
    const thickness = random(30, 70) / (1 + strand * 0.35);
    return whole`<path d="M${random(-180, 180) - length / 2} ${random(-70, -35)}c${length * 0.3} ${-lift * 0.6} ${length * 0.6} ${lift * 0.7} ${length} ${-lift}c${-length * 0.4} ${lift * 1.7 + thickness} ${-length * 0.7} ${lift * 0.4 + thickness / 2} ${-length} ${lift}"/>`;
  });
  return `<g id="@b${index}"><ellipse cy="-50" rx="480" ry="46" opacity=".7"/>${strands.join('')}</g>`;
}

function wispCloud(random: Random, { width, height }: CloudBox): string {
  return stamp(random, 0, -15, (width + 200) / 750, height / 150);
}

export function drawClouds(options: CloudsOptions = {}): Artwork {
  const random = createRandom('clouds', options.seed);
  const color = colorOr(options.color, '#fff');
  const shade = colorOr(options.shade, `color-mix(in srgb,${color} 58%,#82acdc)`);
  const boxes = scatterClouds(random, options.density);
  let draw = softCloud;
  let definitions: string;
  if (options.variant === 'flat') {
    draw = flatCloud;
    definitions = shapeGradient('g', [
      [0.45, color],
      [1, shade],
    ]);
  } else if (options.variant === 'wisps') {
    draw = wispCloud;
    definitions =
      radialGradient('g', [
        [0, color, 0.42],
        [0.5, color, 0.22],
        [1, color, 0],
      ]) + times(SHAPES, (index) => wisp(random, index)).join('');
  } else {
    definitions =
      shapeGradient('g', [
        [0.1, color],
        [0.78, shade],
        [1, shade, 0],
      ]) + times(SHAPES, (index) => billow(random, index)).join('');
  }
  const clouds = boxes.map((box) => {
    const cloud = draw(random, box);
    return wrapped(
      CLOUD_TILE.width,
      box.x,
      box.width + 200,
      (x) => whole`<g transform="translate(${x} ${box.base})">${cloud}</g>`,
    );
  });
  return {
    ...CLOUD_TILE,
    markup: `<defs>${definitions}</defs><g fill="url(#@g)">${clouds.join('')}</g>`,
  };
}
