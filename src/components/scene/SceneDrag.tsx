'use client';
import { useEffect } from 'react';
import { AXES } from '../../model/vector.js';
import { checkProps, oneOf } from '../../dev/prop-checks.js';
import { dragCamera } from '../../runtime/camera/drag.js';
import { stageOf } from '../../runtime/stage/stage.js';
import { useSceneContext } from './context.js';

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
    const stage = store && stageOf(store);
    if (stage?.element)
      return dragCamera(stage, axis === 'both' ? AXES : [axis === 'y' ? 'y' : 'x']);
  }, [store, axis]);
  return null;
}
