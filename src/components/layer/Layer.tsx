'use client';
import { forwardRef } from 'react';
import type { LayerProps } from './layer-props.js';
import { useLayer } from './useLayer.js';
import { ANY_LAYER } from './any-layer.js';

/** One flat plane of a scene: an image, a list of tiles that repeats, or any content. */
export const Layer = /* @__PURE__ */ forwardRef<HTMLDivElement, LayerProps>(
  function Layer(props, ref) {
    return useLayer(props, ref, ANY_LAYER);
  },
);
