'use client';
import { useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import { stopAll } from '../browser/listen.js';
import { prefersReducedMotion, watchReducedMotion } from '../browser/reduced-motion.js';
import { readSceneRules, type SceneMotionProps } from '../core/scene-rules.js';
import { isZero } from '../core/vector.js';
import { cameraRigs, createCamera, type ParallaxCamera } from '../engine/camera.js';
import { checkSceneProps } from '../dev/checks.js';
import type { SceneContextValue } from './context.js';
import { useBeforePaint, useIsClient, useLatest, useStable } from './react-utilities.js';
import { followInputs } from '../engine/drivers/inputs.js';
import { followScroll } from '../engine/drivers/scroll.js';
import { createStage, type Stage } from '../engine/stage.js';
import { warn } from '../dev/warn.js';

export interface SceneProps extends SceneMotionProps {
  /**
   * The point of the art that survives cropping, for all layers together, as a CSS position.
   * @default "50% 50%"
   */
  focus?: string;
  /** A camera from `useParallaxCamera()`. One camera drives one scene. By default the scene has its own. */
  camera?: ParallaxCamera;
  /** Freezes drift, velocity, steering and sway where they are. Leave it out to let the scene keep this state. */
  paused?: boolean;
  /**
   * Whether a scene that keeps its own state starts paused.
   * @default false
   */
  defaultPaused?: boolean;
  /** Called when `<SceneControls>` or `setPaused` asks for a change. */
  onPausedChange?: (paused: boolean) => void;
  /**
   * When to reduce motion, which is as paused and with no scroll depth. `"user"` follows the reader's setting.
   * @default "user"
   */
  reducedMotion?: 'user' | 'always' | 'never';
}

export interface Renderer {
  Layer: SceneContextValue['Layer'];
  /** Whether steady motion and scroll depth can go on without the frame loop. */
  handsOver: boolean;
}

function usePaused(props: SceneProps): [boolean, (paused: boolean) => void] {
  const [own, setOwn] = useState(!!props.defaultPaused);
  const paused = !!(props.paused ?? own);
  const latest = useLatest({ paused, onChange: props.onPausedChange });
  const setPaused = useCallback(
    (next: boolean) => {
      setOwn(next);
      const { paused: current, onChange } = latest.current;
      if (next !== current && typeof onChange === 'function') onChange(next);
    },
    [latest],
  );
  return [paused, setPaused];
}

function useCamera(stage: Stage, given?: ParallaxCamera): ParallaxCamera {
  const [own] = useState(createCamera);
  const [isRefused, setRefused] = useState(false);
  const camera = given && cameraRigs.has(given) ? given : own;
  useBeforePaint(() => {
    const isTaken = cameraRigs.get(camera)!.stage;
    if (process.env.NODE_ENV !== 'production' && (isTaken || (given && given !== camera))) {
      warn('<ParallaxScene> camera must come from useParallaxCamera() and drive no other scene.');
    }
    setRefused(!!isTaken);
    const rig = cameraRigs.get(isTaken ? own : camera)!;
    rig.stage = stage;
    stage.hasCruised ||= !isZero(rig.state.velocity);
    stage.change(() => (stage.world.camera = rig.state));
    return () => {
      stage.catchUp();
      rig.stage = undefined;
    };
  }, [stage, camera, given, own]);
  return isRefused ? own : camera;
}

/** Runs a scene on an element, for either renderer, and gives the value for its context. */
export function useSceneValue(
  props: SceneProps,
  element: { readonly current: HTMLElement | null },
  { Layer, handsOver }: Renderer,
): SceneContextValue {
  if (process.env.NODE_ENV !== 'production') checkSceneProps(props);
  const rules = useStable(readSceneRules(props));
  const [stage] = useState(() => createStage(rules, handsOver));
  const [wasPainted] = useState(!useIsClient() && handsOver);
  const [paused, setPaused] = usePaused(props);
  const camera = useCamera(stage, props.camera);
  const preference = useSyncExternalStore(watchReducedMotion, prefersReducedMotion, () => false);
  const reducedMotion =
    props.reducedMotion === 'always' || (props.reducedMotion !== 'never' && preference);

  useBeforePaint(() => {
    stage.change(() => Object.assign(stage.world, { rules, paused, reducedMotion }));
    stage.remeasure();
  }, [stage, rules, paused, reducedMotion]);

  useBeforePaint(
    () => stopAll(stage.attach(element.current!), stage.watchSize(element.current!)),
    [stage, element],
  );

  const scrolls = rules.scroll !== false;
  useBeforePaint(() => {
    if (scrolls)
      return followScroll(stage, element.current!, { usesTimeline: handsOver, wasPainted });
  }, [stage, element, scrolls, handsOver, wasPainted]);

  useBeforePaint(
    () => followInputs(stage, element.current!),
    [stage, element, rules.pointer, rules.tilt],
  );

  return useMemo(
    () => ({ stage, rules, Layer, state: { camera, paused, setPaused, reducedMotion } }),
    [stage, rules, Layer, camera, paused, setPaused, reducedMotion],
  );
}
