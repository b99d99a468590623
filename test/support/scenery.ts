import { Clouds } from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';

const { clouds, sky, stars, mountains, hills, forest, waves, skyline } = scenery;
const { Sky, Stars, Mountains, Hills, Forest, Waves, Skyline } = scenery;
const { MountainDusk, MistyForest, OceanDay, NightCity } = scenery;

export const GENERATORS = Object.entries({
  clouds,
  sky,
  stars,
  mountains,
  hills,
  forest,
  waves,
  skyline,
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
export const SCENES = Object.entries({ MountainDusk, MistyForest, OceanDay, NightCity });

export const FRACTIONS = {
  clouds: ['density'],
  sky: ['orbX', 'orbY', 'orbSize'],
  stars: ['density'],
  mountains: ['ruggedness', 'snow'],
  hills: ['relief', 'trees'],
  forest: ['density', 'treeSize'],
  waves: ['swell'],
  skyline: ['windows', 'towers'],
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
};
