'use client';
import { useFrame } from '@react-three/fiber';
import { useContext, useState, type ReactNode } from 'react';
import { listen, combine } from '../../runtime/window/listen.js';
import { createBody, type Body } from '../../model/body.js';
import { SceneContext } from '../../components/scene/context.js';
import {
  useBeforePaint,
  useLatest,
  useStable,
  useStore,
} from '../../components/hooks/react-utilities.js';
import { addBody } from '../../runtime/stage/join-layer.js';
import { BackdropContext, type Backdrop } from '../scene/backdrop.js';
import { createLayerView } from './layer-view.js';
import { AnchoredObjects } from './AnchoredObjects.js';
import type { Anchor } from './anchors.js';
import type { Surface, SurfaceProps } from './surface.js';
import { startLater } from '../../runtime/window/start-later.js';

interface SurfaceLayerProps<Props> {
  layer: Props;
  createSurface: (backdrop: Backdrop, body: Body, layer: { readonly current: Props }) => Surface;
}

/** A layer in the canvas: one quad, then the three objects that move with it. */
export function SurfaceLayer<Props extends SurfaceProps>({
  layer,
  createSurface,
}: SurfaceLayerProps<Props>): ReactNode {
  const { art, rootRef, name = '', visible = true, pauseOnHover, children } = layer;
  const backdrop = useContext(BackdropContext)!;
  const { stage, renderer } = backdrop;
  const scene = useContext(SceneContext)!;
  const rules = useStable(scene.readRules(layer, art, scene.rules));
  const [body] = useState(() => createBody(rules));
  useBeforePaint(() => addBody(stage, body, rules), [stage, body, rules]);
  const latest = useLatest(layer);
  const [view] = useState(() =>
    createLayerView(backdrop, body, latest, createSurface(backdrop, body, latest)),
  );
  const anchors = useStore(view.anchors, view.anchors.get());
  const { mesh } = view.surface.quad;

  useBeforePaint(() => {
    function release(): void {
      view.surface.release();
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
    const canvas = renderer.domElement;
    return combine(
      stage.addPainter(view),
      listen(canvas, 'webglcontextlost', release),
      release,
      backdrop.redraw,
    );
  }, [backdrop, stage, renderer, view, mesh]);

  const watchesTiles = !!layer.onTileChange;
  useBeforePaint(() => {
    if (!watchesTiles) return undefined;
    return startLater(import('../../runtime/tile-change/index.js'), ({ followTiles }) =>
      followTiles(stage, body, () => [
        latest.current.art.tiles.length,
        latest.current.onTileChange,
      ]),
    );
  }, [stage, body, latest, watchesTiles]);

  useBeforePaint(() => stage.remeasure(), [stage, layer]);
  useFrame(() => renderer.getContext().isContextLost() || view.prepare());

  const hold = (hovered: boolean) => (): void => stage.change(() => (body.hovered = hovered));
  useBeforePaint(() => (pauseOnHover ? hold(false) : undefined), [pauseOnHover]);
  const hover = pauseOnHover && { onPointerOver: hold(true), onPointerOut: hold(false) };

  const ofTiles = anchors.filter((anchor) => anchor.tile !== undefined);
  const ofChildren: (Anchor | undefined)[] = anchors.filter((anchor) => anchor.tile === undefined);
  // Children are mounted before they have an anchor, as an app expects its refs to be set at once.
  if (!ofChildren.length) ofChildren.push(undefined);
  const anchorAt = (anchor: Anchor | undefined, key: number, content: ReactNode): ReactNode => (
    <AnchoredObjects key={key} backdrop={backdrop} pose={view.pose} anchor={anchor}>
      {content}
    </AnchoredObjects>
  );

  return (
    <group ref={rootRef} name={name} visible={visible} {...hover}>
      <primitive object={mesh} />
      {ofTiles.map((anchor, index) => anchorAt(anchor, index, art.tiles[anchor.tile!]?.node))}
      {children != null && ofChildren.map((anchor, index) => anchorAt(anchor, index, children))}
    </group>
  );
}
