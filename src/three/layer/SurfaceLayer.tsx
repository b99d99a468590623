'use client';
import { useFrame } from '@react-three/fiber';
import { useContext, useState, type ReactNode } from 'react';
import { listen, stopAll } from '../../browser/listen.js';
import type { Body } from '../../core/body.js';
import { readLayerRules } from '../../core/layer-rules.js';
import { useBeforePaint, useLatest, useStable, useStore } from '../../react/react-utilities.js';
import { useBody } from '../../react/useBody.js';
import { BackdropContext, type Backdrop } from '../scene/backdrop.js';
import { createLayerView } from './layer-view.js';
import { Rider } from './Rider.js';
import type { Seat } from './seats.js';
import type { Surface, SurfaceProps } from './surface.js';

interface SurfaceLayerProps<Props> {
  layer: Props;
  createSurface: (backdrop: Backdrop, body: Body, layer: { readonly current: Props }) => Surface;
}

/** A layer in the canvas: one quad, then the three objects that ride on it. */
export function SurfaceLayer<Props extends SurfaceProps>({
  layer,
  createSurface,
}: SurfaceLayerProps<Props>): ReactNode {
  const { art, rootRef, name = '', visible = true, pauseOnHover, children } = layer;
  const backdrop = useContext(BackdropContext)!;
  const { stage, renderer } = backdrop;
  const body = useBody(stage, useStable(readLayerRules(layer, art)));
  const latest = useLatest(layer);
  const [view] = useState(() =>
    createLayerView(backdrop, body, latest, createSurface(backdrop, body, latest)),
  );
  const seats = useStore(view.seats);
  const { mesh } = view.surface.quad;

  useBeforePaint(() => {
    function release(): void {
      view.surface.release();
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
    const canvas = renderer.domElement;
    return stopAll(
      stage.addPainter(view),
      listen(canvas, 'webglcontextlost', release),
      release,
      backdrop.redraw,
    );
  }, [backdrop, stage, renderer, view, mesh]);

  useBeforePaint(() => stage.remeasure(), [stage, layer]);
  useFrame(() => renderer.getContext().isContextLost() || view.prepare());

  const hold = (hovered: boolean) => (): void => stage.change(() => (body.hovered = hovered));
  useBeforePaint(() => (pauseOnHover ? hold(false) : undefined), [pauseOnHover]);
  const hover = pauseOnHover && { onPointerOver: hold(true), onPointerOut: hold(false) };

  const ofTiles = seats.filter((seat) => seat.tile !== undefined);
  const ofChildren: (Seat | undefined)[] = seats.filter((seat) => seat.tile === undefined);
  // Children are mounted before they have a seat, as an app expects its refs to be set at once.
  if (!ofChildren.length) ofChildren.push(undefined);
  const ride = (seat: Seat | undefined, key: number, content: ReactNode): ReactNode => (
    <Rider key={key} backdrop={backdrop} pose={view.pose} seat={seat}>
      {content}
    </Rider>
  );

  return (
    <group ref={rootRef} name={name} visible={visible} {...hover}>
      <primitive object={mesh} />
      {ofTiles.map((seat, index) => {
        const tile = art.tiles[seat.tile!];
        return ride(seat, index, tile?.kind === 'content' && tile.content);
      })}
      {children != null && ofChildren.map((seat, index) => ride(seat, index, children))}
    </group>
  );
}
