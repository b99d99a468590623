'use client';
import { forwardRef } from 'react';
import { DrawnLayer, type ArtLayerProps } from '../../components/layer/DrawnLayer.js';
import { fillWithAnything } from '../../render/layer/fill-with-anything.js';

/** The layer of a piece. It takes children, a `gap` and `mirror`, as any layer does. */
export const ArtLayer = /* @__PURE__ */ forwardRef<HTMLDivElement, ArtLayerProps>(
  function ArtLayer(props, ref) {
    return <DrawnLayer {...props} rootRef={ref} fill={fillWithAnything} />;
  },
);
