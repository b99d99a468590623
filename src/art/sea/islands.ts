import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { drawConifers } from '../land/conifer.js';
import {
  polygon,
  ratio,
  tileGradient,
  times,
  whole,
  wrapped,
  type Point,
} from '../toolkit/markup.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { roughen } from '../toolkit/roughen.js';

const WIDTH = 4400;
const HEIGHT = 360;
const SEA_LEVEL = 300;
/** The height of the cliff top, where the lighthouse stands. */
const TOP = 132;

interface IslandColors {
  /** The faces that the sun reaches. */
  rock: string;
  shade: string;
  grass: string;
  /** The spray that the cliffs' feet fade into. */
  haze: string;
  /** The surf, and the lighthouse's walls. */
  white: string;
}

/** `IslandColors`, with what is mixed from them. The lists have one entry for each bluff. */
type Tones = Record<'rock' | 'wetRock' | 'shade' | 'haze' | 'white' | 'red' | 'dark', string> &
  Record<'tops' | 'feet' | 'turf', string[]>;

function mixTones({ rock, shade, grass, haze, white }: IslandColors, dark: string): Tones {
  const distances = times(3, (order) => 0.2 - order * 0.1);
  return {
    rock,
    wetRock: mix(rock, haze, 0.6),
    shade,
    haze,
    white,
    red: mix(shade, '#f2704e', 0.85),
    dark,
    tops: distances.map((distance) => mix(shade, haze, distance)),
    feet: distances.map((distance) => mix(shade, haze, 0.25 + distance * 1.6)),
    turf: distances.map((distance) => mix(grass, haze, distance)),
  };
}

const path = (fill: string, shape: Point[]) => `<path fill="${fill}" d="${polygon(shape)}"/>`;

/** A stack of rock that the sea has cut off from the cliff. */
function stack(random: Random, x: number, height: number): string {
  const half = 8 + height * 0.22;
  const tip: Point = [x + random(-3, 3), -height];
  const rough = (...line: Point[]) => roughen(random, line, 0.12, () => 20);
  const left = rough([x - half, 0], [x - half * 0.5, -height * 0.8], tip);
  const right = rough(tip, [x + half * 0.4, -height * 0.88], [x + half, 0]);
  const ridge = rough([x + half * 0.3, 0], [x - 2, -height * 0.5], tip);
  return path('url(#@s0)', [...left, ...right]) + path('url(#@k)', [...right, ...ridge]);
}

/** Turf that slopes up from the left to `brink`, then a cliff of one shaded and one lit plane. */
function bluff(random: Random, slope: Point[], brink: Point, order: number, grass: string): string {
  const [x, y] = brink;
  // A nearer bluff meets the sea lower down.
  const foot = order * 5;
  const height = foot - y;
  const at = (aside: number, down: number): Point => [
    x + height * (aside + random(-0.025, 0.025)),
    y + height * down,
  ];
  const rough = (...line: Point[]) => roughen(random, line, 0.11, () => 26);
  const turf = roughen(random, [...slope, brink], 0.05, () => 40);
  const edge = rough(brink, at(0.1, 0.34), at(0.2, 0.42), at(0.27, 0.74), at(0.46, 1));
  // The lit plane widens towards the sea, and a spur of shade cuts into it.
  const spur = random(0.4, 0.62);
  const ridge = rough(
    at(-random(0.45, 0.75), 1),
    at(-0.3, spur + 0.14),
    at(-0.04, spur + 0.3),
    at(-0.2, spur - 0.1),
    at(-0.14, spur - 0.2),
    at(-0.3, 0.03),
  );
  const hem = turf.map(([across, top]): Point => [
    across,
    Math.min(foot, top + Math.sqrt(x - across) * random(1.3, 2)),
  ]);
  const pines = turf
    .slice(2, -2)
    .flatMap(([across, top]) =>
      times(3, () => ({ x: across + random(-14, 14), y: top + 10, growth: random() })),
    );
  return (
    path(`url(#@s${order})`, [...turf, ...edge, [slope[0]![0], foot]]) +
    path('url(#@k)', [...edge, ...ridge]) +
    path(grass, [...turf, ...hem.reverse()]) +
    (order === 1 ? `<g fill="${grass}">${drawConifers(pines, 46)}</g>` : '')
  );
}

/** Three bluffs, each nearer and darker than the last, with the furthest's point at the origin. */
function headland(random: Random, { tops, feet, turf }: Tones): string {
  const bluffs: [slope: Point[], brink: Point][] = [
    [
      [
        [-420, 0],
        [-260, -TOP - 10],
        [-110, -TOP],
      ],
      [-10, 2 - TOP],
    ],
    [
      [
        [-700, 5],
        [-520, -random(120, 140)],
        [-330, -random(190, 205)],
      ],
      [-random(170, 185), -random(152, 166)],
    ],
    [
      [
        [-780, 10],
        [-600, -random(55, 75)],
        [-420, -random(105, 120)],
      ],
      [-random(255, 275), -random(74, 88)],
    ],
  ];
  const drawn = bluffs.map(([slope, brink], order) => {
    return (
      tileGradient(`s${order}`, -TOP, 10, [
        [0, tops[order]!],
        [1, feet[order]!],
      ]) + bluff(random, slope, brink, order, turf[order]!)
    );
  });
  return stack(random, random(92, 104), random(56, 72)) + stack(random, 146, 26) + drawn.join('');
}

function lighthouse({ white, shade, red, dark }: Tones): string {
  return (
    `<g transform="translate(-56 ${4 - TOP})"><path fill="${white}" d="M-14 0-9-78H9L14 0zM-58 0v-17h38V0zM-6-82v-13H6v13z"/>` +
    `<path fill="${red}" d="M-11-44l1-18h20l1 18zM-9-95l9-10 9 10zM-62-16l8-11h30l8 11z"/>` +
    `<path fill="${shade}" opacity=".4" d="M-14 0-9-78h6L-5 0z"/>` +
    `<path fill="${dark}" d="M-13-78v-4h26v4zM-7-82v-13h2v13zM-1-82v-13h2v13zM5-82v-13h2v13zM-1-104v-6h2v6zM-50-7v-5h5v5zM-36-7v-5h5v5zM1 0v-10h6V0z"/></g>`
  );
}

/** Cliff islands with a lighthouse on the nearest, mirrored in the sea, for the ocean scene. */
export function drawIslands(seed: number, colors: IslandColors, dark: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['islands', seed],
    colors: mixTones(colors, dark),
    draw(colors) {
      const random = createRandom('islands', seed);
      const island =
        `<use href="#@r" opacity=".2" transform="matrix(1 0 0 -.28 0 4)"/><g id="@r">${headland(random, colors)}</g>` +
        `<path fill="${colors.white}" opacity=".6" d="M-800 10q150-4 300 0 150-5 310 0-160 5-310 0-150 4-300 0M-220 5q70-4 140 0-70 4-140 0M-100 0q90-4 180 0 50-3 100 0-50 3-100 0-90 4-180 0M-60 11q70 4 150 0z"/>`;
      // The lighthouse is near the left edge, because a phone shows only that part.
      const point = random(350, 380);
      const others = [
        [random(2050, 2200), -0.5, 0.42],
        [random(3100, 3300), 0.36, 0.3],
      ] as const;
      // Haze is laid over a far island. Fading it instead would let the horizon show through.
      const hazed = `<mask id="@a" mask-type="alpha"><use href="#@r"/></mask><g id="@f"><use href="#@i"/><path fill="${colors.haze}" opacity=".55" mask="url(#@a)" d="M-810-270H200V12H-810z"/></g>`;
      const far = others.map(
        ([x, across, up]) =>
          whole`<use href="#@f" transform="matrix(${ratio(across)} 0 0 ${ratio(up)} ${x} ${SEA_LEVEL - 24})"/>`,
      );
      const near = wrapped(WIDTH, point, 810, (x) => `<use href="#@h" x="${x}" y="${SEA_LEVEL}"/>`);
      return (
        tileGradient('k', -TOP, 0, [
          [0, colors.rock],
          [1, colors.wetRock],
        ]) +
        `<defs><g id="@h"><g id="@i">${island}</g>${lighthouse(colors)}</g>${hazed}</defs>${far.join('')}${near}`
      );
    },
  });
}
