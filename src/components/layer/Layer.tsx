'use client';
import { forwardRef, useMemo } from 'react';
import { checkLayerProps } from '../../dev/checks.js';
import { useSceneContext } from '../scene/context.js';
import { readArt, readChildren, type LayerProps } from './layer-props.js';
import { useBreakpoints } from '../hooks/useBreakpoints.js';

/** One flat plane of a scene: an image, a ring of tiles, or any content. */
export const Layer = /* @__PURE__ */ forwardRef<HTMLDivElement, LayerProps>(
  function Layer(given, ref) {
    if (process.env.NODE_ENV !== 'production') given = checkLayerProps('<Layer>', given);
    const scene = useSceneContext('<Layer>');
    const { src, tiles, cover, children, ...rest } = useBreakpoints(given, scene?.root);
    const coverArt = cover && !rest.hidden ? readChildren(children) : undefined;
    const art = useMemo(() => readArt(src, tiles, coverArt), [src, tiles, coverArt]);
    if (!scene) return children;
    return (
      <scene.Layer {...rest} art={art} rootRef={ref}>
        {cover ? undefined : readChildren(children)}
      </scene.Layer>
    );
  },
);
