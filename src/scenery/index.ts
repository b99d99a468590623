export { Aurora, type AuroraProps } from './pieces/Aurora.js';
export { Contours, type ContoursProps } from './pieces/Contours.js';
export { Forest, type ForestProps } from './pieces/Forest.js';
export { Glow, type GlowProps } from './pieces/Glow.js';
export { Hills, type HillsProps } from './pieces/Hills.js';
export { Mountains, type MountainsProps } from './pieces/Mountains.js';
export { Particles, type ParticlesProps } from './pieces/Particles.js';
export { Rain, type RainProps } from './pieces/Rain.js';
export { Shapes, type ShapesProps } from './pieces/Shapes.js';
export { Sky, type SkyProps } from './pieces/Sky.js';
export { Skyline, type SkylineProps } from './pieces/Skyline.js';
export { Snow, type SnowProps } from './pieces/Snow.js';
export { Stars, type StarsProps } from './pieces/Stars.js';
export { Waves, type WavesProps } from './pieces/Waves.js';

export type { CompleteSceneProps } from './scenes/CompleteScene.js';
export { BrandGlow } from './scenes/BrandGlow.js';
export { DeepSpace } from './scenes/DeepSpace.js';
export { DesertDunes } from './scenes/DesertDunes.js';
export { MistyForest } from './scenes/MistyForest.js';
export { MountainDusk } from './scenes/MountainDusk.js';
export { NightCity } from './scenes/NightCity.js';
export { OceanDay } from './scenes/OceanDay.js';
export { PaperCut } from './scenes/PaperCut.js';
export { WinterNight } from './scenes/WinterNight.js';
export {
  brandGlowPalette,
  deepSpacePalette,
  desertDunesPalette,
  mistyForestPalette,
  mountainDuskPalette,
  nightCityPalette,
  oceanDayPalette,
  paperCutPalette,
  winterNightPalette,
  type ScenePalette,
} from '../art/palettes/palettes.js';
export { paletteFrom, type PaletteOptions } from './paletteFrom.js';

export {
  aurora,
  clouds,
  contours,
  forest,
  glow,
  hills,
  mountains,
  particles,
  rain,
  shapes,
  sky,
  skyline,
  snow,
  stars,
  waves,
} from '../art/generators.js';
export type { SceneryImage } from '../art/toolkit/image.js';
