'use client';
import { useEffect } from 'react';
import { AXES } from '../../model/vector.js';
import { checkProps, oneOf } from '../../dev/prop-checks.js';
import { useSceneContext } from './context.js';
import { canMove } from '../hooks/useFeatures.js';
import { startLater } from '../../runtime/window/start-later.js';

export interface SceneDragProps {
  /**
   * The way that the camera can be dragged. A finger scrolls the page the other way.
   * @default "x"
   */
  axis?: 'x' | 'y' | 'both';
}

/**
 * Lets a mouse or a finger drag the camera of the scene around it, with momentum.
 *
 * A press that moves 10 px or less is a click. There is no momentum while motion is paused or reduced.
 */
export function SceneDrag({ axis }: SceneDragProps): null {
  if (process.env.NODE_ENV !== 'production') {
    checkProps('<SceneDrag>', { axis }, { axis: oneOf('x', 'y', 'both') });
  }
  const store = useSceneContext('<SceneDrag>')?.store;
  useEffect(() => {
    if (!store || !canMove()) return undefined;
    const axes = axis === 'both' ? AXES : [axis === 'y' ? axis : ('x' as const)];
    return startLater(
      import('../../runtime/camera/drag.js'),
      ({ dragCamera }) => dragCamera(store, axes),
      store.get().fail,
    );
  }, [store, axis]);
  return null;
}
