'use client';
import { forwardRef } from 'react';
import { ANY_LAYER } from '../layer/any-layer.js';
import { SceneRoot, type ParallaxSceneProps } from './SceneRoot.js';
import { pins } from './useSceneValue.js';

/** The view onto a layered world. Its layers are painted in the order of the JSX. */
export const ParallaxScene = /* @__PURE__ */ forwardRef<HTMLDivElement, ParallaxSceneProps>(
  function ParallaxScene(props, ref) {
    return <SceneRoot key={`${pins(props)}`} {...props} rootRef={ref} kind={ANY_LAYER} />;
  },
);
