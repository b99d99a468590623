'use client';
import { createContext, useContext, useEffect, type ComponentType } from 'react';
import type { SceneRules } from '../core/scene-rules.js';
import type { ParallaxCamera } from '../engine/camera.js';
import type { RendererLayerProps } from './layer-props.js';
import type { Stage } from '../engine/stage.js';
import { warn } from '../dev/warn.js';

export interface SceneState {
  camera: ParallaxCamera;
  paused: boolean;
  setPaused: (paused: boolean) => void;
  /** Whether motion is reduced now, by the reader's setting or by the scene's prop. */
  reducedMotion: boolean;
}

export interface SceneContextValue {
  stage: Stage;
  rules: SceneRules;
  state: SceneState;
  /** The renderer's own layer, through which clouds and scenery are drawn. */
  Layer: ComponentType<RendererLayerProps>;
}

export const SceneContext = createContext<SceneContextValue | undefined>(undefined);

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
