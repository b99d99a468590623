export { ParallaxScene, type ParallaxSceneProps } from './dom/scene/ParallaxScene.js';
export { SceneControls, type SceneControlsProps } from './dom/scene/SceneControls.js';
export { Clouds, type CloudsProps } from './react/Clouds.js';
export {
  useParallaxCamera,
  useParallaxFrame,
  useScene,
  type ParallaxFrame,
} from './react/hooks.js';
export { Layer } from './react/Layer.js';
export { useTilt, type Tilt } from './react/useTilt.js';

export type { TiltStatus } from './browser/tilt-permission.js';
export type { ImageSource } from './core/tiles.js';
export type { ParallaxCamera } from './engine/camera.js';
export type { SceneState } from './react/context.js';
export type { LayerProps, LayerTile } from './react/layer-props.js';
