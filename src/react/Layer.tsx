'use client';
import { forwardRef, useMemo } from 'react';
import { checkLayerProps } from './checks.js';
import { useSceneContext } from './context.js';
import { readArt, type LayerProps } from './layer-props.js';

/** One flat plane of a scene: an image, a ring of tiles, or any content. */
export const Layer = /* @__PURE__ */ forwardRef<HTMLDivElement, LayerProps>(
  function Layer(props, ref) {
    if (process.env.NODE_ENV !== 'production') checkLayerProps(props);
    const { src, tiles, ...rest } = props;
    const scene = useSceneContext('<Layer>');
    const art = useMemo(() => readArt(src, tiles), [src, tiles]);
    return scene ? <scene.Layer {...rest} art={art} rootRef={ref} /> : props.children;
  },
);
