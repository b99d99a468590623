import { Clouds } from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';

const { clouds, sky, stars, mountains, hills, forest, waves, skyline } = scenery;
const { Sky, Stars, Mountains, Hills, Forest, Waves, Skyline } = scenery;
const { MountainDusk, MistyForest, OceanDay, NightCity } = scenery;

const { aurora, contours, glow, particles, rain, shapes, snow } = scenery;
const { BrandGlow, PaperCut, DeepSpace, DesertDunes, WinterNight } = scenery;

export const GENERATORS = Object.entries({
  clouds,
  sky,
  stars,
  mountains,
  hills,
  forest,
  waves,
  skyline,
  aurora,
  contours,
  glow,
  particles,
  rain,
  shapes,
  snow,
});
export const PIECES = Object.entries({
  Clouds,
  Sky,
  Stars,
  Mountains,
  Hills,
  Forest,
  Waves,
  Skyline,
});
export const RELEASED_SCENES = Object.entries({ MountainDusk, MistyForest, OceanDay, NightCity });
export const SCENES = [
  ...RELEASED_SCENES,
  ...Object.entries({ BrandGlow, PaperCut, DeepSpace, DesertDunes, WinterNight }),
];

export const FRACTIONS = {
  clouds: ['density'],
  sky: ['orbX', 'orbY', 'orbSize'],
  stars: ['density'],
  mountains: ['ruggedness', 'snow'],
  hills: ['relief', 'trees'],
  forest: ['density', 'treeSize'],
  waves: ['swell'],
  skyline: ['windows', 'towers'],
  aurora: ['intensity'],
  contours: ['density'],
  glow: ['intensity', 'grain'],
  particles: ['density'],
  rain: ['density'],
  shapes: ['density'],
  snow: ['density'],
};

export const COLOR_OPTIONS = {
  clouds: ['color', 'shade'],
  sky: ['orbColor', 'glow'],
  stars: ['color'],
  mountains: ['color', 'light', 'haze'],
  hills: ['color', 'light', 'haze'],
  forest: ['color', 'haze'],
  waves: ['color', 'light', 'foam'],
  skyline: ['color', 'haze', 'light'],
  aurora: ['color', 'fringe'],
  contours: [],
  glow: [],
  particles: [],
  rain: ['color'],
  shapes: [],
  snow: ['color'],
};
