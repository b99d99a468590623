'use client';
import { useState } from 'react';
import { scrollProgress } from '../core/scroll.js';
import { clamp, perAxis, type Vector } from '../core/vector.js';
import { deflection } from '../core/world.js';
import { createCamera, type ParallaxCamera } from '../engine/camera.js';
import { useSceneContext, type SceneState } from './context.js';
import { useBeforePaint, useLatest } from './react-utilities.js';
import { callSafely } from '../dev/warn.js';

/** Makes a camera that stays the same between renders. Pass it to a scene's `camera` prop. */
export function useParallaxCamera(): ParallaxCamera {
  return useState(createCamera)[0];
}

/** The camera and the pause state of the scene around this component. */
export function useScene(): SceneState {
  const [idle] = useState((): SceneState => {
    return { camera: createCamera(), paused: false, setPaused() {}, reducedMotion: false };
  });
  return useSceneContext('useScene()')?.state ?? idle;
}

export interface ParallaxFrame {
  /** Seconds of scene time, which stops while the scene is paused, off screen or hidden. */
  time: number;
  /** Seconds since the last call. It is not capped: a long frame gives a long delta. */
  delta: number;
  camera: ParallaxCamera;
  /** Pointer and tilt together, smoothed, from −1 to 1. */
  deflection: Vector;
  /** From 0 to 1 over the range of the scene's `scroll` mode. */
  scrollProgress: number;
}

/**
 * Calls back in every animation frame, before the layers are drawn, while the scene around this
 * component is visible and not paused.
 */
export function useParallaxFrame(
  callback: (frame: ParallaxFrame) => void,
  options?: { enabled?: boolean },
): void {
  const scene = useSceneContext('useParallaxFrame()');
  const latest = useLatest({ callback, camera: scene?.state.camera });
  const { enabled = true } = options ?? {};
  const stage = enabled && scene?.stage;

  useBeforePaint(() => {
    if (!stage) return;
    const { world } = stage;
    stage.remeasure();
    let previous = world.time;

    function onFrame(): void {
      if (world.paused) return;
      const { time } = world;
      callSafely('useParallaxFrame', latest.current.callback, {
        time,
        delta: time - previous,
        camera: latest.current.camera!,
        deflection: perAxis((axis) =>
          clamp(deflection(world, 'sway', axis) + deflection(world, 'steer', axis), -1, 1),
        ),
        scrollProgress: scrollProgress(world.rules.scroll, world.scroll),
      });
      previous = time;
    }

    stage.frameCallbacks.add(onFrame);
    return () => {
      stage.frameCallbacks.delete(onFrame);
      stage.remeasure();
    };
  }, [stage, latest]);
}
