export { Parallax, type ParallaxProps } from './dom/element/Parallax.js';
export {
  ParallaxBackground,
  type ParallaxBackgroundProps,
} from './dom/element/ParallaxBackground.js';
export { ParallaxScene, type ParallaxSceneProps } from './dom/scene/ParallaxScene.js';
export { SceneControls, type SceneControlsProps } from './dom/scene/SceneControls.js';
export { Artboard, type ArtboardProps } from './react/Artboard.js';
export { Clouds, type CloudsProps } from './react/Clouds.js';
export {
  useParallaxCamera,
  useParallaxFrame,
  useScene,
  type ParallaxFrame,
  type SceneState,
} from './react/hooks.js';
export { Layer } from './react/Layer.js';
export { ParallaxConfig, type ParallaxConfigProps } from './react/ParallaxConfig.js';
export { SceneDrag, type SceneDragProps } from './react/SceneDrag.js';
export { useTilt, type Tilt } from './react/useTilt.js';

export type { TiltStatus } from './browser/tilt-permission.js';
export type { ImageSource } from './core/content.js';
export type { Easing, Keyframes } from './core/keyframes.js';
export type { ParallaxCamera } from './engine/camera.js';
export type { LayerProps, LayerTile } from './react/layer-props.js';
