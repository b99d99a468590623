export {
  useParallaxCamera,
  useParallaxFrame,
  useScene,
  type ParallaxFrame,
  type SceneState,
} from '../react/hooks.js';
export { Artboard, type ArtboardProps } from '../react/Artboard.js';
export { ParallaxConfig, type ParallaxConfigProps } from '../react/ParallaxConfig.js';
export { SceneDrag, type SceneDragProps } from '../react/SceneDrag.js';
export { useTilt, type Tilt } from '../react/useTilt.js';
export { CanvasBoundary, type CanvasBoundaryProps } from './scene/CanvasBoundary.js';
export { Clouds, Layer, type CloudsProps } from './layer/layers.js';
export { LivingClouds, type LivingCloudsProps } from './clouds/LivingClouds.js';
export { ParallaxScene } from './scene/ParallaxScene.js';

export type { TiltStatus } from '../browser/tilt-permission.js';
export type { ImageSource } from '../core/content.js';
export type { Easing, Keyframes } from '../core/keyframes.js';
export type { ParallaxCamera } from '../engine/camera.js';
export type { LayerTile } from '../react/layer-props.js';
export type { LayerProps, ParallaxSceneProps } from './props.js';
