export { Forest, type ForestProps } from './Forest.js';
export { Hills, type HillsProps } from './Hills.js';
export { Mountains, type MountainsProps } from './Mountains.js';
export { Sky, type SkyProps } from './Sky.js';
export { Skyline, type SkylineProps } from './Skyline.js';
export { Stars, type StarsProps } from './Stars.js';
export { Waves, type WavesProps } from './Waves.js';

export type { CompleteSceneProps } from './CompleteScene.js';
export { MistyForest } from './MistyForest.js';
export { MountainDusk } from './MountainDusk.js';
export { NightCity } from './NightCity.js';
export { OceanDay } from './OceanDay.js';
export {
  mistyForestPalette,
  mountainDuskPalette,
  nightCityPalette,
  oceanDayPalette,
  type ScenePalette,
} from '../art/palettes/palettes.js';

export { clouds, forest, hills, mountains, sky, skyline, stars, waves } from '../art/generators.js';
export type { SceneryImage } from '../art/toolkit/image.js';
