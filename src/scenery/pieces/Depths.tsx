'use client';
import type { ForwardedRef, ReactNode } from 'react';
import type { Artwork } from '../../art/toolkit/artwork.js';
import { DISTANCES, type FieldOptions } from '../../art/weather/field.js';
import type { KeyframeProps } from '../../model/keyframes.js';
import { isAxisValue, readSpeed, type Vector } from '../../model/vector.js';
import { numberOr } from '../../model/values.js';
import { ArtLayer } from './ArtLayer.js';
import { type ArtLayerProps, type PieceProps } from '../../components/layer/DrawnLayer.js';
import { withDefaults } from '../../components/layer/layer-props.js';

export interface DepthsOptions {
  /**
   * How many depths there are, each a layer as large as the box. One costs a third of the memory. Default 3.
   *
   * `depth` and `drift` are those of the nearest, which alone gets `ref`, `id`, `children` and `data-` and
   * `aria-` attributes.
   */
  layers?: 1 | 2 | 3;
}

/** How the nearest depth moves. The others move less, and out of step. */
export interface Flight {
  /** Px/s. */
  drift?: Vector;
  /** Pixels to each side of the path. */
  wander?: Partial<Vector>;
  /** The opacity at the dimmest. */
  pulse?: number;
  /** For one way of the wander and the pulse. */
  seconds?: number;
}

/** From far to near: the share of the nearest depth's movement, and of its time. */
const PACES = [0.35, 0.62, 1];
const PERIODS = [1.37, 0.83, 1];

/** The layers of something that flies at several depths, from the furthest. */
export function flyingLayers(
  draw: (distance: FieldOptions['distance']) => Artwork,
  { drift, wander, pulse, seconds }: Flight,
  layers: unknown,
): ArtLayerProps[] {
  const used = layers === 1 ? [2] : layers === 2 ? [1, 2] : [0, 1, 2];
  return used.map((nearness) => {
    const pace = PACES[nearness]!;
    const side = nearness % 2 ? -1 : 1;
    const swing = (reach: number) => [-side * pace * reach, side * pace * reach] as const;
    const keyframes: KeyframeProps = {
      ...(seconds && { loop: seconds * PERIODS[nearness]!, easing: 'ease-in-out' }),
      ...(wander?.x && { x: swing(wander.x) }),
      ...(wander?.y && { y: swing(wander.y) }),
      ...(pulse && { opacity: side > 0 ? [1, pulse] : [pulse, 1] }),
    };
    return {
      // A single layer holds all the depths.
      art: draw(layers === 1 ? undefined : DISTANCES[nearness]),
      depth: 1 - 0.9 * pace,
      ...(drift && {
        repeat: 'both',
        floating: true,
        drift: { x: drift.x * pace, y: drift.y * pace },
      }),
      ...keyframes,
    };
  });
}

interface DepthsProps {
  component: string;
  layers: readonly ArtLayerProps[];
  props: PieceProps;
  rootRef: ForwardedRef<HTMLDivElement>;
}

/** What names or fills one element, and so goes to the nearest layer alone. */
const SINGLE_PROP = /^(id|children|alt|role|tabIndex|(aria|data)-.*)$/;

/**
 * A piece's layers, with its props on each. `depth` and `drift` are those of the nearest, and the
 * others keep their proportion to it.
 */
export function Depths({ component, layers, props, rootRef }: DepthsProps): ReactNode {
  const nearest = layers[layers.length - 1]!;
  const { depth, drift, repeat, ...own } = withDefaults(component, props, {
    depth: nearest.depth!,
    repeat: nearest.repeat,
  });
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const speed = readSpeed(drift);
  return layers.map((layer, index) => {
    const pace = (1 - layer.depth!) / (1 - nearest.depth!);
    const isNearest = layer === nearest;
    return (
      <ArtLayer
        key={layers.length - index}
        {...layer}
        {...Object.fromEntries(given.filter(([name]) => isNearest || !SINGLE_PROP.test(name)))}
        {...(isAxisValue(drift) && { drift: { x: speed.x * pace, y: speed.y * pace } })}
        repeat={repeat ?? false}
        depth={1 - (1 - numberOr(depth, 0)) * pace}
        ref={isNearest ? rootRef : undefined}
      />
    );
  });
}
