'use client';
import { useContext, useMemo, useState } from 'react';
import { checkSceneProps } from '../../dev/checks.js';
import { warn } from '../../dev/warn.js';
import { queriesOf, hasOnAnyScreen, propsUnder } from '../../model/breakpoints.js';
import { readLayerRules as readRules } from '../../model/layer-rules.js';
import { readSceneRules, type SceneMotionProps } from '../../model/scene-rules.js';
import type { ParallaxCamera } from '../../runtime/camera/camera.js';
import {
  sceneCameras,
  type ElementRef,
  type SceneState,
  type SceneSubject,
} from '../../runtime/subject.js';
import { createStore } from '../../runtime/window/store.js';
import { ConfigContext, useSettings, type SettingsProps } from '../hooks/useSettings.js';
import { useBeforePaint, useStable } from '../hooks/react-utilities.js';
import { useBreakpoints } from '../hooks/useBreakpoints.js';
import { canMove } from '../hooks/useFeatures.js';
import { usePaused, type PauseProps } from '../hooks/usePaused.js';
import type { SceneContextValue } from './context.js';

export interface SceneProps extends SceneMotionProps, PauseProps, SettingsProps {
  /** A camera from `useParallaxCamera()`. Several scenes can share one. By default the scene has its own. */
  camera?: ParallaxCamera;
  /** Called with the scroll progress, from 0 to 1, whenever it changes. */
  onProgress?: (progress: number) => void;
}

export interface Renderer extends Pick<SceneContextValue, 'Layer' | 'kind'> {
  isCanvas?: boolean;
}

interface AnySceneProps extends Omit<SceneProps, 'onProgress'> {
  onProgress?: unknown;
  breakpoints?: Record<string, object>;
  height?: unknown;
}

/** Whether a scene is pinned on any screen. */
export function pins(props: AnySceneProps): boolean {
  return hasOnAnyScreen(props, (each) => each.scroll === 'pin');
}

/** Runs a scene on an element, for either renderer. Gives its context, its props under the breakpoints, and what its features need. */
export function useSceneValue<Props extends AnySceneProps>(
  given: Props,
  root: ElementRef,
  renderer: Renderer,
): [SceneContextValue, Props, Omit<SceneSubject, 'parts'>] {
  if (process.env.NODE_ENV !== 'production') given = checkSceneProps(given);
  const config = useContext(ConfigContext);
  const props = useBreakpoints(given, root);
  const settings = useSettings(props, root);
  const [isPausedHere, setPaused] = usePaused(props);
  const [travel, setTravel] = useState(0);
  const state = useStable({
    ...settings,
    rules: readSceneRules(props, travel),
    scroll: props.scroll || readSceneRules(given).timeline?.mode,
    paused: isPausedHere || !!config.paused,
    unscrolled: queriesOf(props).filter((query) => propsUnder(props, [query]).scroll === false),
    isPinned: pins(given),
    isAuto: props.height === 'auto',
  });
  const subject = {
    ...state,
    ...renderer,
    root,
    props,
    travel,
    setTravel,
    timeline: state.rules.timeline,
  };
  const [store] = useState(() => createStore<SceneState>(subject));
  useBeforePaint(() => store.set({ ...subject, isMounted: canMove() }));
  useBeforePaint(() => () => store.set({ ...store.get(), isMounted: false }), [store]);

  const joinCamera = sceneCameras.get(props.camera!);
  const camera = joinCamera && props.camera;
  if (process.env.NODE_ENV !== 'production' && props.camera && !camera) {
    warn('<ParallaxScene> camera must come from useParallaxCamera(), and is ignored.');
  }
  useBeforePaint(() => joinCamera?.(store), [store, joinCamera]);

  const unresolved = queriesOf(props).length ? props : undefined;
  const value = useMemo(
    () => ({ ...state, ...renderer, store, root, unresolved, camera, setPaused, readRules }),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the others last as long as the scene
    [state, unresolved, camera],
  );
  return [value, props, { ...subject, scene: store }];
}
