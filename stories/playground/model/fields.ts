import type { Kind } from './scene.js';

export interface Range {
  min: number;
  max: number;
  step: number;
  unit?: string;
}

/** One control of the inspector, for the prop of that name. */
export type Field = { prop: string; label: string } & (
  | ({ type: 'number' | 'percent' | 'vector' } & Range)
  | { type: 'choice'; options: Record<string, unknown> }
  | { type: 'switch' | 'color' | 'gradient' | 'text' | 'seed' }
);

export type Sections = Record<string, Field[]>;

const number = (prop: string, label: string, min = 0, max = 1, step = 0.01, unit = ''): Field => {
  return { type: 'number', prop, label, min, max, step, unit };
};
const percent = (prop: string, label: string, min: number, max: number): Field => {
  return { type: 'percent', prop, label, min, max, step: 1, unit: '%' };
};
const choice = (prop: string, label: string, options: Record<string, unknown>): Field => {
  return { type: 'choice', prop, label, options };
};
const toggle = (prop: string, label: string): Field => ({ type: 'switch', prop, label });
const color = (prop: string, label: string): Field => ({ type: 'color', prop, label });

const seed: Field = { type: 'seed', prop: 'seed', label: 'Seed' };
const tint = color('color', 'Colour');
const light = color('light', 'Light');
const haze = color('haze', 'Haze');
const density = number('density', 'Density');

const LOOKS: Record<Kind, Field[]> = {
  Image: [
    choice('fit', 'Fit', { Cover: 'cover', Contain: 'contain' }),
    toggle('mirror', 'Mirror copies'),
    toggle('pixelated', 'Pixel art'),
  ],
  Headline: [
    { type: 'text', prop: 'text', label: 'Text' },
    tint,
    number('size', 'Size', 2, 24, 0.5, 'vw'),
    choice('align', 'Align', { Top: 'top', Centre: 'center', Bottom: 'bottom' }),
  ],
  Clouds: [
    seed,
    choice('variant', 'Variant', { Soft: 'soft', Flat: 'flat', Wisps: 'wisps' }),
    density,
    tint,
    color('shade', 'Shade'),
  ],
  Sky: [
    seed,
    { type: 'gradient', prop: 'colors', label: 'Colours' },
    choice('orb', 'Orb', { Sun: 'sun', Moon: 'moon', None: false }),
    number('orbX', 'Orb x'),
    number('orbY', 'Orb y'),
    number('orbSize', 'Orb size'),
  ],
  Stars: [seed, density, tint],
  Mountains: [seed, number('ruggedness', 'Rugged'), number('snow', 'Snow'), tint, light, haze],
  Hills: [seed, number('relief', 'Relief'), number('trees', 'Trees'), tint, light, haze],
  Forest: [seed, density, number('treeSize', 'Tree size'), tint, haze],
  Waves: [seed, number('swell', 'Swell'), tint, light, color('foam', 'Foam')],
  Skyline: [seed, number('towers', 'Towers'), number('windows', 'Windows'), tint, light, haze],
};

const DEPTH = number('depth', 'Depth', -0.5, 1);
const ENDLESS: Field[] = [
  { type: 'vector', prop: 'drift', label: 'Drift', min: -120, max: 120, step: 1, unit: 'px/s' },
  choice('repeat', 'Repeat', { Off: false, X: 'x', Y: 'y', Both: 'both' }),
];

const BOX = [
  percent('top', 'Top', -50, 100),
  percent('bottom', 'Bottom', -50, 100),
  percent('height', 'Height', 1, 150),
  percent('left', 'Left', -50, 100),
  percent('right', 'Right', -50, 100),
  percent('width', 'Width', 1, 150),
];

export function sectionsOf(kind: Kind): Sections {
  return {
    Motion: kind === 'Sky' ? [DEPTH] : [DEPTH, ...ENDLESS],
    Look: [...LOOKS[kind], number('opacity', 'Opacity')],
    Box: BOX,
  };
}

const INPUT = { Off: false, Sway: true, Steer: 'steer' };

export const SCENE_SECTIONS: Sections = {
  Page: [
    choice('height', 'Height', { Screen: '100svh', Band: '60svh', '16:9': undefined }),
    choice('scroll', 'Scroll', { Exit: 'exit', Cover: 'cover', Off: false }),
    choice('focus', 'Focus', { Left: '0% 50%', Centre: '50% 50%', Right: '100% 50%' }),
  ],
  Camera: [
    number('velocity', 'Velocity', -300, 300, 5, 'px/s'),
    choice('pointer', 'Pointer', INPUT),
    choice('tilt', 'Tilt', INPUT),
    number('sway', 'Sway', 0, 120, 1, 'px'),
  ],
};
