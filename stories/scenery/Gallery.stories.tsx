import type { Meta } from '@storybook/react-vite';
import { choice, color, editor, fraction, range, shade } from '../support/controls.js';
import { pieceStory, sceneStory } from './story-makers.js';

export default { title: 'Scenery/Gallery' } satisfies Meta;

const DAY = { orb: false } as const;
const NIGHT = { orb: false, colors: ['#070a24', '#1f215c', '#7c428c', '#d9709a'] } as const;
const DARK = { orb: false, colors: ['#070c22', '#14294f'] } as const;
const PALE = { orb: false, colors: ['#fbfaff', '#f1eeff'] } as const;

const weather = { density: fraction, wind: range(-1, 1, 0.05), layers: choice(1, 2, 3) };

export const BrandGlow = sceneStory('BrandGlow', 'Ship your best work');
export const PaperCut = sceneStory('PaperCut', 'Made by hand');
export const DeepSpace = sceneStory('DeepSpace', 'Go further');
export const DesertDunes = sceneStory('DesertDunes', 'The long way round');
export const WinterNight = sceneStory('WinterNight', 'Come in from the cold');
export const MountainDusk = sceneStory('MountainDusk', 'Into the wild');
export const MistyForest = sceneStory('MistyForest', 'Take the slow road');
export const OceanDay = sceneStory('OceanDay', 'Fair winds');
export const NightCity = sceneStory('NightCity', 'Open all night');
export const FromOneColor = sceneStory('BrandGlow', 'Pick a colour', {
  brand: '#0ea5e9',
  time: 'night',
});

export const Clouds = pieceStory(
  'Clouds',
  DAY,
  { variant: 'soft', density: 0.5, drift: -8, opacity: 1 },
  {
    variant: choice('soft', 'flat', 'wisps', 'fog'),
    density: fraction,
    drift: range(-60, 60),
    opacity: fraction,
    color,
    shade,
  },
);

export const Sky = pieceStory(
  'Sky',
  undefined,
  { orb: 'sun', orbSize: 0.11 },
  {
    orb: choice('sun', 'moon', false),
    orbX: fraction,
    orbY: fraction,
    orbSize: fraction,
    colors: editor(['#4a97d8', '#84c1ea', '#c4e4f3', '#f4f1e2']),
    orbColor: color,
    glow: color,
  },
);

export const Stars = pieceStory('Stars', NIGHT, { density: 0.5 }, { density: fraction, color });

export const Mountains = pieceStory(
  'Mountains',
  DAY,
  { ruggedness: 0.5, snow: 0.6, lightFrom: 'right' },
  {
    ruggedness: fraction,
    snow: fraction,
    lightFrom: choice('left', 'right'),
    color,
    light: color,
    haze: color,
  },
);

export const Hills = pieceStory(
  'Hills',
  DAY,
  { relief: 0.6, trees: 0.3 },
  { relief: fraction, trees: fraction, color, light: color, haze: color },
);

export const Forest = pieceStory(
  'Forest',
  DAY,
  { density: 0.7, treeSize: 0.5 },
  { density: fraction, treeSize: fraction, color, haze: color },
);

export const Waves = pieceStory(
  'Waves',
  DAY,
  { swell: 0.5 },
  { swell: fraction, color, light: color, foam: color },
);

export const Skyline = pieceStory(
  'Skyline',
  NIGHT,
  { towers: 0.5, windows: 0.5 },
  { towers: fraction, windows: fraction, color, haze: color, light: color },
);

export const Snow = pieceStory('Snow', DARK, { density: 0.5, wind: 0.15 }, { ...weather, color });

export const Rain = pieceStory('Rain', DARK, { density: 0.5, wind: 0.25 }, { ...weather, color });

export const Particles = pieceStory(
  'Particles',
  DARK,
  { variant: 'fireflies', density: 0.5 },
  {
    variant: choice('dust', 'fireflies', 'bubbles', 'embers', 'petals', 'confetti'),
    ...weather,
    colors: editor(['#f4ff8a', '#ffe36e', '#c8ff8a']),
  },
);

export const Aurora = pieceStory(
  'Aurora',
  DARK,
  { intensity: 0.6 },
  { intensity: fraction, color, fringe: color },
);

export const Glow = pieceStory(
  'Glow',
  PALE,
  { intensity: 0.7, grain: 0 },
  {
    intensity: fraction,
    grain: fraction,
    colors: editor(['#7c5cff', '#ff6fb1', '#ff9e80', '#4aa8ff']),
  },
);

export const Shapes = pieceStory(
  'Shapes',
  PALE,
  { density: 0.5, clearMiddle: true },
  {
    density: fraction,
    layers: weather.layers,
    colors: editor(['#7c5cff', '#ff6b9d', '#ffb23e', '#22c7b8']),
  },
);

export const Contours = pieceStory(
  'Contours',
  DARK,
  { variant: 'height', filled: false, density: 0.5 },
  { variant: choice('height', 'flow'), density: fraction, colors: editor(['#8f9bf5', '#c58cf0']) },
);
