'use client';
import { forwardRef, useMemo } from 'react';
import { checkLayerProps } from '../dev/checks.js';
import { useSceneContext } from './context.js';
import { readArt, readChildren, type LayerProps } from './layer-props.js';

/** One flat plane of a scene: an image, a ring of tiles, or any content. */
export const Layer = /* @__PURE__ */ forwardRef<HTMLDivElement, LayerProps>(
  function Layer(props, ref) {
    if (process.env.NODE_ENV !== 'production') checkLayerProps('<Layer>', props);
    const { src, tiles, children, ...rest } = props;
    const scene = useSceneContext('<Layer>');
    const art = useMemo(() => readArt(src, tiles), [src, tiles]);
    if (!scene) return children;
    return (
      <scene.Layer {...rest} art={art} rootRef={ref}>
        {readChildren(children)}
      </scene.Layer>
    );
  },
);
