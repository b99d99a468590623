'use client';
import { forwardRef } from 'react';
import { fillWithAnything } from '../../render/layer/fill-with-anything.js';
import { renderClouds, type CloudsProps } from './CloudLayer.js';

/** A ring of drifting clouds. Defaults: depth 0.9, drift −8, the upper 40% of the scene. */
export const Clouds = /* @__PURE__ */ forwardRef<HTMLDivElement, CloudsProps>(
  function Clouds(props, ref) {
    return renderClouds(props, ref, fillWithAnything);
  },
);
