'use client';
import { forwardRef } from 'react';
import { DrawnLayer, type ArtLayerProps } from '../../components/layer/DrawnLayer.js';
import { ANY_LAYER } from '../../components/layer/any-layer.js';

/** The layer of a piece. It takes children, a `gap` and `mirror`, as any layer does. */
export const ArtLayer = /* @__PURE__ */ forwardRef<HTMLDivElement, ArtLayerProps>(
  function ArtLayer(props, ref) {
    return <DrawnLayer {...props} rootRef={ref} kind={ANY_LAYER} />;
  },
);
