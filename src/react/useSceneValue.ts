'use client';
import { useCallback, useContext, useMemo, useRef, useState } from 'react';
import { canMove } from '../browser/listen.js';
import { propsUnder, queriesOf } from '../core/breakpoints.js';
import { readLayerRules } from '../core/layer-rules.js';
import { readSceneRules, type SceneMotionProps } from '../core/scene-rules.js';
import { checkSceneProps } from '../dev/checks.js';
import { warn } from '../dev/warn.js';
import type { ParallaxCamera } from '../engine/camera.js';
import { cameraDrivers } from '../engine/drivers/camera.js';
import { pointerDriver, tiltDriver } from '../engine/drivers/deflection.js';
import { pauseDriver } from '../engine/drivers/pause.js';
import { scrollDriver } from '../engine/drivers/scroll.js';
import { visibilityDriver } from '../engine/drivers/visibility.js';
import { createStage, type Driver, type Stage } from '../engine/stage.js';
import { ConfigContext } from './config-context.js';
import type { SceneContextValue } from './context.js';
import { useBeforePaint, useStable, useWasServed } from './react-utilities.js';
import { useBreakpoints } from './useBreakpoints.js';
import { usePaused, type PauseProps } from './usePaused.js';
import { useProgressReport } from './useProgressReport.js';

export interface SceneProps extends SceneMotionProps, PauseProps {
  /** A camera from `useParallaxCamera()`. Several scenes can share one. By default the scene has its own. */
  camera?: ParallaxCamera;
  /**
   * When to reduce motion, which is as paused and with no scroll depth. `"user"` follows the reader's setting.
   * @default "user"
   */
  reducedMotion?: 'user' | 'always' | 'never';
  /** Called with the scroll progress, from 0 to 1, whenever it changes. */
  onProgress?: (progress: number) => void;
}

export interface Renderer {
  Layer: SceneContextValue['Layer'];
  /** Whether steady motion and tracks can go on without the frame loop. */
  handsOver: boolean;
}

/** The inputs, which are listened to only while the scene can be seen. */
const INPUTS = [pointerDriver, tiltDriver];

/** Runs a driver while the stage is attached, anew when one of `inputs` changes. */
export function useDriver(stage: Stage, driver: Driver | undefined, inputs: unknown[]): void {
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the inputs stand for the driver
  useBeforePaint(() => (stage.element ? driver?.(stage) : undefined), [stage, ...inputs]);
}

/** Runs a scene on an element, for either renderer. Gives its context, and its props under the breakpoints. */
export function useSceneValue<
  Props extends Omit<SceneProps, 'onProgress'> & {
    onProgress?: unknown;
    breakpoints?: Record<string, object>;
    nonce?: string;
  },
>(
  given: Props,
  element: { readonly current: HTMLElement | null },
  { Layer, handsOver }: Renderer,
): [SceneContextValue, Props] {
  if (process.env.NODE_ENV !== 'production') checkSceneProps(given);
  const config = useContext(ConfigContext);
  const isHeld = !!config.paused;
  const wasPainted = useRef(useWasServed() && handsOver);
  const [stage] = useState(() => createStage(readSceneRules(given), handsOver, wasPainted.current));
  const props = useBreakpoints(given, stage);
  const rules = useStable(readSceneRules(props, given));
  const timeline = useStable(rules.timeline);
  const { reducedMotion = config.reducedMotion ?? 'user', nonce = config.nonce } = props;

  const [isPausedHere, pauseHere] = usePaused(props);
  const paused = isPausedHere || isHeld;
  const pausePage = config.setPaused;
  const setPaused = useCallback(
    (next: boolean) => {
      pausePage?.(next);
      if (!pausePage || !next) pauseHere(next);
    },
    [pausePage, pauseHere],
  );

  const camera = props.camera && cameraDrivers.has(props.camera) ? props.camera : undefined;
  if (process.env.NODE_ENV !== 'production' && props.camera && !camera) {
    warn('<ParallaxScene> camera must come from useParallaxCamera(), and is ignored.');
  }

  useBeforePaint(() => {
    if (canMove(element.current!)) return stage.attach(element.current!);
  }, [stage, element]);
  useBeforePaint(() => {
    stage.change(() => (stage.world.rules = rules));
    stage.remeasure();
  }, [stage, rules]);
  useDriver(stage, camera && cameraDrivers.get(camera), [camera]);
  useDriver(stage, pauseDriver(paused, reducedMotion), [paused, reducedMotion]);
  useDriver(stage, visibilityDriver(INPUTS), [rules.pointer, rules.tilt]);

  const onProgress = useProgressReport(props.onProgress);
  const followsScroll: Driver | undefined =
    timeline &&
    (() => {
      const options = { timeline, isHeld, onProgress, wasPainted: wasPainted.current };
      wasPainted.current = false;
      if (config.hasNotPlayed) stage.world.playhead.weight = 0;
      return scrollDriver(options)(stage);
    });
  useDriver(stage, followsScroll, [timeline, isHeld, onProgress]);

  const queries = queriesOf(props);
  // Until they are resolved the breakpoints are part of what the layers draw.
  const unresolvedProps = queries.length ? props : undefined;
  const value = useMemo((): SceneContextValue => {
    const unresolved = unresolvedProps && {
      queries: queriesOf(unresolvedProps),
      rulesUnder: (matching: string[]) =>
        readSceneRules(propsUnder(unresolvedProps, matching), unresolvedProps),
    };
    const settings = { camera, paused, setPaused, reducedMotion, nonce };
    return { stage, rules, unresolved, Layer, readRules: readLayerRules, ...settings };
  }, [stage, rules, unresolvedProps, Layer, camera, paused, setPaused, reducedMotion, nonce]);
  return [value, props];
}
