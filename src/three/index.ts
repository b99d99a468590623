export {
  useParallaxCamera,
  useParallaxFrame,
  useScene,
  type ParallaxFrame,
} from '../react/hooks.js';
export { useTilt, type Tilt } from '../react/useTilt.js';
export { CanvasBoundary, type CanvasBoundaryProps } from './scene/CanvasBoundary.js';
export { Clouds, Layer, type CloudsProps } from './layer/layers.js';
export { LivingClouds, type LivingCloudsProps } from './clouds/LivingClouds.js';
export { ParallaxScene } from './scene/ParallaxScene.js';

export type { TiltStatus } from '../browser/tilt-permission.js';
export type { ImageSource } from '../core/tiles.js';
export type { ParallaxCamera } from '../engine/camera.js';
export type { SceneState } from '../react/context.js';
export type { LayerTile } from '../react/layer-props.js';
export type { LayerProps, ParallaxSceneProps } from './props.js';
