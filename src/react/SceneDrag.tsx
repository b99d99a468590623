'use client';
import { useEffect } from 'react';
import { AXES } from '../core/vector.js';
import { checkProps, oneOf } from '../dev/prop-rules.js';
import { dragDriver } from '../engine/drivers/drag.js';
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
  const stage = useSceneContext('<SceneDrag>')?.stage;
  useEffect(() => {
    if (stage?.element)
      return dragDriver(axis === 'both' ? AXES : [axis === 'y' ? 'y' : 'x'])(stage);
  }, [stage, axis]);
  return null;
}
