'use client';
import { forwardRef, useContext } from 'react';
import type { Group } from 'three';
import type { LayerMotionProps } from '../../model/layer-rules.js';
import { useSceneContext } from '../../components/scene/context.js';
import { useParallaxFrame } from '../../components/scene/scene-hooks.js';
import { withDefaults } from '../../components/layer/layer-props.js';
import { useIsStill } from '../../components/hooks/useIsStill.js';
import { BackdropContext } from '../scene/backdrop.js';
import { checkLivingClouds } from '../../dev/webgl-checks.js';
import { createCloudSurface, readEvolve, type LivingCloudsOptions } from './cloud-surface.js';
import type { GroupProps } from '../props.js';
import { SurfaceLayer } from '../layer/SurfaceLayer.js';

export interface LivingCloudsProps
  extends
    LivingCloudsOptions,
    GroupProps,
    Omit<LayerMotionProps, 'repeat' | 'fit' | 'tileSize' | 'origin'> {}

const DEFAULTS = { depth: 0.9, drift: -8, height: '50%' };
const ART = { tiles: [], floating: true };

/** Clouds that slowly form and dissolve. Defaults: depth 0.9, drift −8, the upper 50% of the scene. */
export const LivingClouds = /* @__PURE__ */ forwardRef<Group, LivingCloudsProps>(
  function LivingClouds(props, ref) {
    const layer = withDefaults('<LivingClouds>', { ...props, repeat: 'x' as const }, DEFAULTS);
    const scene = useSceneContext('<LivingClouds>');
    const backdrop = useContext(BackdropContext);
    if (process.env.NODE_ENV !== 'production') checkLivingClouds(props, !!scene && !backdrop);
    const isReduced = useIsStill(scene?.reducedMotion ?? 'never');
    const evolves = !!backdrop && !isReduced && readEvolve(props) > 0;
    return (
      backdrop && (
        <>
          <SurfaceLayer
            layer={{ ...layer, art: ART, rootRef: ref }}
            createSurface={createCloudSurface}
          />
          {evolves && <Awake />}
        </>
      )
    );
  },
);

/** Keeps the scene's loop running. */
function Awake(): null {
  useParallaxFrame(() => {});
  return null;
}
