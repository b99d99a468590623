export { Parallax, type ParallaxProps } from './components/element/Parallax.js';
export {
  ParallaxBackground,
  type ParallaxBackgroundProps,
} from './components/element/ParallaxBackground.js';
export { ParallaxScene } from './components/scene/ParallaxScene.js';
export type { ParallaxSceneProps } from './components/scene/SceneRoot.js';
export { SceneControls, type SceneControlsProps } from './components/scene/SceneControls.js';
export { Artboard, type ArtboardProps } from './components/scene/Artboard.js';
export { Clouds } from './components/layer/Clouds.js';
export type { CloudsProps } from './components/layer/CloudLayer.js';
export {
  useParallaxCamera,
  useParallaxFrame,
  useScene,
  type ParallaxFrame,
  type SceneState,
} from './components/scene/scene-hooks.js';
export { Layer } from './components/layer/Layer.js';
export { ParallaxConfig, type ParallaxConfigProps } from './components/ParallaxConfig.js';
export { SceneDrag, type SceneDragProps } from './components/scene/SceneDrag.js';
export { useParallaxConfig, type ConfigState } from './components/hooks/useParallaxConfig.js';
export { useTilt, type Tilt } from './components/hooks/useTilt.js';

export type { TiltStatus } from './runtime/tilt/status.js';
export type { ImageSource } from './model/content.js';
export type { Easing, Keyframes } from './model/keyframes.js';
export type { ParallaxCamera } from './runtime/camera/camera.js';
export type { LayerProps, LayerTile } from './components/layer/layer-props.js';
