'use client';
import { createContext, useContext, type ComponentType } from 'react';
import type { LayerArt, LayerMotionProps, LayerRules } from '../../model/layer-rules.js';
import type { SceneMotionProps, SceneRules } from '../../model/scene-rules.js';
import { warn } from '../../dev/warn.js';
import type { ParallaxCamera } from '../../runtime/camera/camera.js';
import type { ElementRef, SceneStore } from '../../runtime/subject.js';
import type { Settings } from '../hooks/useSettings.js';
import type { RendererLayerProps } from '../layer/layer-props.js';
import type { LayerKind } from '../layer/layer-kind.js';

export interface SceneContextValue extends Settings {
  /** What the features and the hooks know of the scene. */
  store: SceneStore;
  root: ElementRef;
  rules: SceneRules;
  /** The scene's props, until the browser has said which of their breakpoints match. */
  unresolved?: SceneMotionProps & { breakpoints?: Record<string, object> };
  /** Those of them that turn its scroll off. */
  unscrolled: string[];
  /** The app's camera, if it gave one. */
  camera?: ParallaxCamera;
  paused: boolean;
  /** Sets the scene's own pause alone. */
  setPaused: (paused: boolean) => void;
  /** Where its progress comes from, or would but for a breakpoint that turns the scroll off. */
  scroll?: string;
  isPinned: boolean;
  /** Its `height` is `"auto"`. */
  isAuto: boolean;
  /** The renderer's own layer, through which clouds and scenery are drawn. */
  Layer: ComponentType<RendererLayerProps>;
  /** In the DOM, for a layer that brings none. */
  kind?: LayerKind;
  /** An artboard has its own. */
  readRules: (props: LayerMotionProps, art: LayerArt, scene: SceneRules) => LayerRules;
}

export const SceneContext = /* @__PURE__ */ createContext<SceneContextValue | undefined>(undefined);

/** The scene around a component or hook that needs one. */
export function useSceneContext(user: string): SceneContextValue | undefined {
  const scene = useContext(SceneContext);
  if (process.env.NODE_ENV !== 'production' && !scene) {
    warn(`${user} is outside a scene. Put it inside <ParallaxScene>.`);
  }
  return scene;
}
