'use client';
import { useMemo, useState } from 'react';
import { progressOf } from '../../model/reach.js';
import { clamp } from '../../model/values.js';
import { perAxis, type Vector } from '../../model/vector.js';
import { deflection } from '../../model/world.js';
import { callSafely } from '../../runtime/window/call-safely.js';
import { cameraOf, createCamera, type ParallaxCamera } from '../../runtime/camera/camera.js';
import { countMotion, WHOLE_PAGE } from '../../runtime/stage/motion-count.js';
import { stageOf } from '../../runtime/stage/stage.js';
import { combine } from '../../runtime/window/listen.js';
import { whileTrue } from '../../runtime/window/while-true.js';
import { start as followScroll } from '../../runtime/inner-depth/index.js';
import { useSceneContext } from './context.js';
import { useBeforePaint, useLatest } from '../hooks/react-utilities.js';
import { useIsStill } from '../hooks/useIsStill.js';
import { useSetPaused } from './useSetPaused.js';

export interface SceneState {
  camera: ParallaxCamera;
  paused: boolean;
  setPaused: (paused: boolean) => void;
  /** Whether motion is reduced now, by the reader's setting or by the scene's prop. */
  reducedMotion: boolean;
}

/** Makes a camera that stays the same between renders. Pass it to a scene's `camera` prop. */
export function useParallaxCamera(): ParallaxCamera {
  return useState(() => createCamera())[0];
}

/** The camera and the pause state of the scene around this component. */
export function useScene(): SceneState {
  const scene = useSceneContext('useScene()');
  const reducedMotion = useIsStill(scene?.reducedMotion ?? 'never');
  const { store, camera, paused = false } = scene ?? {};
  const setPaused = useSetPaused();
  return useMemo(() => {
    const own = camera ?? (store ? cameraOf(stageOf(store)) : createCamera());
    return { camera: own, paused, setPaused, reducedMotion };
  }, [store, camera, paused, setPaused, reducedMotion]);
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
  const latest = useLatest({
    callback,
    camera: scene && (scene.camera ?? cameraOf(stageOf(scene.store))),
  });
  const { enabled = true } = options ?? {};
  const stage = enabled && scene && stageOf(scene.store);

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
        scrollProgress: progressOf(world.rules.timeline, world.place),
      });
      previous = time;
    }

    stage.frameCallbacks.add(onFrame);
    const uncount = combine(
      countMotion(stage.scene, 'frameCallbacks'),
      countMotion(WHOLE_PAGE, 'frameCallbacks'),
    );
    return () => {
      uncount();
      stage.frameCallbacks.delete(onFrame);
      stage.remeasure();
    };
  }, [stage, latest]);

  const timeline = scene?.rules.timeline;
  useBeforePaint(() => {
    if (stage && timeline)
      return whileTrue(stage.isVisible, () => followScroll({ scene: stage.scene, timeline }));
  }, [stage, timeline]);
}
