'use client';
import { useThree } from '@react-three/fiber';
import { forwardRef, useImperativeHandle, useMemo, useState, type ReactNode } from 'react';
import { Group } from 'three';
import { SceneContext } from '../../components/scene/context.js';
import type { RendererLayerProps } from '../../components/layer/layer-props.js';
import { useFeatures } from '../../components/hooks/useFeatures.js';
import { useSceneValue } from '../../components/scene/useSceneValue.js';
import { stageOf } from '../../runtime/stage/stage.js';
import { BackdropContext } from './backdrop.js';
import { checkAtmosphere, checkDepthMap } from '../../dev/webgl-checks.js';
import { createPaintOrder } from './paint-order.js';
import { createPictureSurface } from '../pictures/picture-surface.js';
import type { ParallaxSceneProps } from '../props.js';
import type { SurfaceProps } from '../layer/surface.js';
import { SurfaceLayer } from '../layer/SurfaceLayer.js';
import { useBackdrop } from './useBackdrop.js';

/** Here a layer's ref is a group and its events are the browser's own. The rest is the same. */
function PictureLayer(props: RendererLayerProps): ReactNode {
  const layer = props as unknown as SurfaceProps;
  if (process.env.NODE_ENV !== 'production') checkDepthMap(layer);
  return !layer.hidden && <SurfaceLayer layer={layer} createSurface={createPictureSurface} />;
}

const FEATURES = {
  load: () => import('../../components/features/for-canvas.js').then((rows) => rows.run),
};

const RENDERER = { Layer: PictureLayer, isCanvas: true };

/**
 * A layered world that fills the `<Canvas>`, behind your meshes. Its layers, and the three objects between
 * them, are painted in the order of the JSX.
 *
 * It is a backdrop under any camera, changes nothing in your renderer, and is painted again after a lost
 * context. Images start to load at mount, animated ones stand still, and one past the texture limit is
 * scaled down. `distance` is not used.
 */
export const ParallaxScene = /* @__PURE__ */ forwardRef<Group, ParallaxSceneProps>(
  function ParallaxScene(given, ref) {
    if (process.env.NODE_ENV !== 'production') checkAtmosphere(given);
    const canvas = useThree((state) => state.gl.domElement);
    const element = useMemo(() => ({ current: canvas }), [canvas]);
    const [scene, props, subject] = useSceneValue(given, element, RENDERER);
    useFeatures(FEATURES, { ...subject, parts: {} });
    const backdrop = useBackdrop(stageOf(scene.store), props, scene.rules.timeline);
    const [root] = useState(() => new Group());
    useImperativeHandle(ref, () => root, [root]);
    const [[before, after]] = useState(() => createPaintOrder(root, backdrop.camera));

    return (
      <SceneContext.Provider value={scene}>
        <BackdropContext.Provider value={backdrop}>
          <primitive object={before} />
          <primitive object={root}>{props.children}</primitive>
          <primitive object={after} />
        </BackdropContext.Provider>
      </SceneContext.Provider>
    );
  },
);
