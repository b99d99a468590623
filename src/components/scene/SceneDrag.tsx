'use client';
import { useEffect } from 'react';
import { AXES } from '../../model/vector.js';
import { checkProps, oneOf } from '../../dev/prop-checks.js';
import { useSceneContext } from './context.js';
import { canMove } from '../hooks/useFeatures.js';
import type { Cleanup } from '../../runtime/window/listen.js';

export interface SceneDragProps {
  /**
   * The way that the camera can be dragged. A finger scrolls the page the other way.
   * @default "x"
   */
  axis?: 'x' | 'y' | 'both';
}

/** Lets a mouse or a finger drag the camera of the scene around it, with momentum. */
export function SceneDrag({ axis }: SceneDragProps): null {
  if (process.env.NODE_ENV !== 'production') {
    checkProps('<SceneDrag>', { axis }, { axis: oneOf('x', 'y', 'both') });
  }
  const store = useSceneContext('<SceneDrag>')?.store;
  useEffect(() => {
    if (!store || !canMove()) return undefined;
    let isOver = false;
    let stop: Cleanup | undefined;
    import('../../runtime/camera/drag.js').then((loaded) => {
      if (!isOver)
        stop = loaded?.dragCamera(store, axis === 'both' ? AXES : [axis === 'y' ? 'y' : 'x']);
    }, store.get().fail);
    return () => {
      isOver = true;
      stop?.();
    };
  }, [store, axis]);
  return null;
}
