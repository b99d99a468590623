'use client';
import { createContext, useContext, useEffect, type ComponentType } from 'react';
import type { ReducedMotion } from '../browser/media-query.js';
import type { LayerArt, LayerMotionProps, LayerRules } from '../core/layer-rules.js';
import type { SceneRules } from '../core/scene-rules.js';
import { warn } from '../dev/warn.js';
import type { ParallaxCamera } from '../engine/camera.js';
import type { Stage } from '../engine/stage.js';
import type { RendererLayerProps } from './layer-props.js';

export interface SceneContextValue {
  stage: Stage;
  rules: SceneRules;
  /** Until the browser has said which breakpoints match: the rules under each set of them. */
  unresolved?: { queries: string[]; rulesUnder: (matching: string[]) => SceneRules };
  /** The app's camera, if it gave one. */
  camera?: ParallaxCamera;
  paused: boolean;
  setPaused: (paused: boolean) => void;
  reducedMotion: ReducedMotion;
  nonce?: string;
  /** The renderer's own layer, through which clouds and scenery are drawn. */
  Layer: ComponentType<RendererLayerProps>;
  /** An artboard has its own. */
  readRules: (props: LayerMotionProps, art: LayerArt, scene: SceneRules) => LayerRules;
}

export const SceneContext = /* @__PURE__ */ createContext<SceneContextValue | undefined>(undefined);

/** The scene around a component or hook that needs one. */
export function useSceneContext(user: string): SceneContextValue | undefined {
  const scene = useContext(SceneContext);
  useEffect(() => {
    if (process.env.NODE_ENV !== 'production' && !scene) {
      warn(`${user} is outside a scene. Put it inside <ParallaxScene>.`);
    }
  }, [scene, user]);
  return scene;
}
