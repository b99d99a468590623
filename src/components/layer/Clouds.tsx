'use client';
import { forwardRef } from 'react';
import { ANY_LAYER } from './any-layer.js';
import { renderClouds, type CloudsProps } from './CloudLayer.js';

/** Clouds that drift without end. By default they fill the upper 40% of the scene, at depth 0.9 and drift −8. */
export const Clouds = /* @__PURE__ */ forwardRef<HTMLDivElement, CloudsProps>(
  function Clouds(props, ref) {
    return renderClouds(props, ref, ANY_LAYER);
  },
);
