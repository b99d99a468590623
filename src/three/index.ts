export {
  useParallaxCamera,
  useParallaxFrame,
  useScene,
  type ParallaxFrame,
  type SceneState,
} from '../components/scene/scene-hooks.js';
export { Artboard, type ArtboardProps } from '../components/scene/Artboard.js';
export { ParallaxConfig, type ParallaxConfigProps } from '../components/ParallaxConfig.js';
export { SceneDrag, type SceneDragProps } from '../components/scene/SceneDrag.js';
export { useParallaxConfig, type ConfigState } from '../components/hooks/useParallaxConfig.js';
export { useTilt, type Tilt } from '../components/hooks/useTilt.js';
export { CanvasBoundary, type CanvasBoundaryProps } from './scene/CanvasBoundary.js';
export { Clouds, Layer, type CloudsProps } from './layer/layers.js';
export { LivingClouds, type LivingCloudsProps } from './clouds/LivingClouds.js';
export { ParallaxScene } from './scene/ParallaxScene.js';

export type { TiltStatus } from '../runtime/tilt/status.js';
export type { ImageSource } from '../model/content.js';
export type { Easing, Keyframes } from '../model/keyframes.js';
export type { ParallaxCamera } from '../runtime/camera/camera.js';
export type { LayerTile } from '../components/layer/layer-props.js';
export type { LayerProps, ParallaxSceneProps } from './props.js';
