import type { SceneColors, ScenePalette, TimeOfDay } from './palettes.js';

/** How one colour of a palette follows from the brand's. Lightness, chroma and hue are OKLCH's. */
type Tone = readonly [
  /** The brand's lightness is held to this range, which is what keeps text readable. */
  darkest: number,
  lightest: number,
  mostChroma: number,
  /** Degrees from the brand's hue. */
  turn: number,
  /** The hue for a yellow brand, which would turn olive where it is dark. Orange and red follow it. */
  yellowHue: number,
  /** The light of the hour, and its share in percent. */
  tint: string,
  share: number,
];

type Tones = Record<Exclude<keyof SceneColors, 'sky'>, Tone> & { sky: Tone[] };

// prettier-ignore
const TONES: Record<TimeOfDay, Tones> = {
  dawn: {
    sky: [
      [0.8, 0.86, 0.11, -4, 70, '.82 .08 285', 18],
      [0.88, 0.9, 0.08, 4, 75, '.89 .06 320', 25],
      [0.93, 0.93, 0.05, 10, 80, '.93 .05 20', 55],
      [0.95, 0.95, 0.04, 20, 85, '.94 .06 55', 80],
    ],
    orb: [0.99, 0.99, 0.02, 0, 95, '.99 .03 90', 80],
    glow: [0.97, 0.97, 0.02, 0, 95, '.97 .035 85', 80],
    cloud: [0.97, 0.97, 0.03, 20, 80, '.97 .025 40', 75],
    light: [0.82, 0.88, 0.14, 30, 88, '.85 .12 45', 68],
    haze: [0.95, 0.95, 0.04, 20, 90, '.94 .07 72', 85],
    far: [0.72, 0.78, 0.15, 4, 50, '.74 .1 320', 15],
    middle: [0.54, 0.66, 0.18, 0, 45, '.55 .1 300', 12],
    near: [0.28, 0.32, 0.1, -8, 20, '.28 .07 290', 25],
    text: [0.2, 0.2, 0.06, 0, 30, '.2 .04 290', 25],
  },
  day: {
    sky: [
      [0.81, 0.9, 0.14, -12, 88, '.84 .05 245', 5],
      [0.89, 0.94, 0.09, -8, 91, '.9 .04 240', 5],
      [0.94, 0.965, 0.05, 0, 92, '.95 .02 235', 5],
      [0.97, 0.98, 0.025, 8, 92, '.97 .01 230', 5],
    ],
    orb: [0.99, 0.99, 0.01, 0, 95, '1 .025 95', 70],
    glow: [0.99, 0.99, 0.01, 0, 95, '.99 .02 95', 70],
    cloud: [0.99, 0.99, 0.01, 0, 95, '1 0 0', 50],
    light: [0.81, 0.9, 0.17, 34, 92, '.88 .06 80', 8],
    haze: [0.94, 0.955, 0.06, 26, 90, '.96 .03 85', 20],
    far: [0.71, 0.82, 0.17, -16, 72, '.72 .08 250', 4],
    middle: [0.54, 0.7, 0.22, 0, 50, '.55 .08 260', 4],
    near: [0.28, 0.34, 0.11, -6, 25, '.28 .07 270', 15],
    text: [0.2, 0.2, 0.06, 0, 35, '.2 .04 270', 20],
  },
  dusk: {
    sky: [
      [0.21, 0.21, 0.09, -12, 0, '.21 .08 280', 30],
      [0.28, 0.28, 0.12, -4, 15, '.28 .1 295', 22],
      [0.38, 0.38, 0.15, 10, 36, '.38 .13 325', 20],
      [0.58, 0.6, 0.16, 25, 50, '.61 .19 20', 55],
    ],
    orb: [0.96, 0.96, 0.04, 0, 95, '.96 .06 90', 80],
    glow: [0.42, 0.42, 0.15, 15, 40, '.42 .14 20', 35],
    cloud: [0.5, 0.5, 0.16, 25, 25, '.5 .15 350', 22],
    light: [0.73, 0.85, 0.17, 25, 88, '.75 .19 35', 68],
    haze: [0.8, 0.86, 0.12, 25, 90, '.83 .16 62', 80],
    far: [0.46, 0.52, 0.18, 0, 46, '.47 .12 335', 14],
    middle: [0.34, 0.36, 0.15, -4, 15, '.33 .1 305', 16],
    near: [0.17, 0.17, 0.06, -10, 0, '.17 .05 290', 35],
    text: [0.985, 0.985, 0.012, 0, 90, '.985 .012 70', 60],
  },
  night: {
    sky: [
      [0.14, 0.14, 0.05, -8, 20, '.14 .04 270', 45],
      [0.19, 0.19, 0.07, -6, 20, '.19 .06 270', 40],
      [0.25, 0.25, 0.1, 0, 25, '.25 .07 272', 32],
      [0.34, 0.34, 0.14, 6, 35, '.34 .08 278', 18],
    ],
    orb: [0.96, 0.96, 0.02, 0, 95, '.97 .02 95', 60],
    glow: [0.42, 0.42, 0.12, 0, 45, '.42 .06 265', 30],
    cloud: [0.5, 0.5, 0.17, -22, 10, '.5 .1 255', 25],
    light: [0.78, 0.88, 0.19, 32, 92, '.86 .06 85', 8],
    haze: [0.58, 0.7, 0.22, 20, 62, '.58 .07 270', 5],
    far: [0.44, 0.5, 0.2, -6, 40, '.43 .08 270', 8],
    middle: [0.31, 0.33, 0.16, 0, 25, '.3 .07 272', 16],
    near: [0.15, 0.15, 0.05, -6, 15, '.15 .04 270', 45],
    text: [0.985, 0.985, 0.01, 0, 90, '.985 .008 260', 40],
  },
};

/** 1 for a brand whose hue is between the two, and else 0. */
const isHueWithin = (from: number, to: number) => `clamp(0,min(h - ${from},${to} - h)*99,1)`;

function derive(
  brand: string,
  [darkest, lightest, mostChroma, turn, yellowHue, tint, share]: Tone,
): string {
  const warm = `${isHueWithin(10, 116)}*(${yellowHue - 54 - turn} - h*.4)`;
  // Lime is as olive in the dark as yellow is, and leans the other way, to green.
  const lime = darkest < 0.72 ? ` + ${isHueWithin(116, 160)}*(160 - h)*.8` : '';
  const own = `oklch(from ${brand} clamp(${darkest},l,${lightest}) min(c,${mostChroma}) calc(h + ${turn} + ${warm}${lime})/1)`;
  // Chromium paints specks of a wrong colour where a translucent one lies outside sRGB.
  return `color(from color-mix(in oklab,${own},oklch(${tint}) ${share}%) srgb clamp(0,r,1) clamp(0,g,1) clamp(0,b,1))`;
}

/** A palette of CSS expressions. The browser works them out, so `color` may be a variable. */
export function derivePalette(color: string, time: TimeOfDay): ScenePalette {
  // Grey, black and white have no hue to work from, and become slate.
  const brand = `oklch(from ${color} l max(c,.045) calc(h + clamp(0,(.012 - c)*999,1)*(258 - h)))`;
  const { sky, ...others } = TONES[time];
  const colors = Object.entries(others).map(([name, tone]) => [name, derive(brand, tone)]);
  return { sky: sky.map((tone) => derive(brand, tone)), ...Object.fromEntries(colors), time };
}
