'use client';
import { useMemo, type ReactNode } from 'react';
import { readRulesOnArtboard } from '../../model/artboard.js';
import { isPositive } from '../../model/values.js';
import { show } from '../../dev/prop-checks.js';
import { warnOfValue } from '../../dev/warn.js';
import { SceneContext, useSceneContext, type SceneContextValue } from './context.js';

export interface ArtboardProps {
  /** The width of the painting, in its own pixels. */
  width: number;
  /** Its height. */
  height: number;
  /**
   * Layers. The numbers in their boxes are the painting's pixels.
   *
   * Other numbers, such as `drift` and `y`, are still CSS pixels.
   */
  children?: ReactNode;
}

/** A canvas of a fixed shape, which covers the scene at its `focus` as an image would. */
export function Artboard({ width, height, children }: ArtboardProps): ReactNode {
  const scene = useSceneContext('<Artboard>');
  const isSound = isPositive(width) && isPositive(height);
  if (process.env.NODE_ENV !== 'production' && !isSound) {
    warnOfValue(
      `<Artboard> width and height are ${show(width)} and ${show(height)}, which is ignored. Use numbers above 0.`,
    );
  }
  const inside = useMemo(
    (): SceneContextValue | undefined =>
      scene && isSound
        ? {
            ...scene,
            readRules: (...layer) => readRulesOnArtboard({ x: width, y: height }, ...layer),
          }
        : scene,
    [scene, isSound, width, height],
  );
  return <SceneContext.Provider value={inside}>{children}</SceneContext.Provider>;
}
