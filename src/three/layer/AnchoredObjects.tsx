'use client';
import { useState, type ReactNode } from 'react';
import { Matrix4, type Object3D } from 'three';
import { useLatest } from '../../components/hooks/react-utilities.js';
import type { Backdrop } from '../scene/backdrop.js';
import type { Pose } from './pose.js';
import { createRenderHook } from '../scene/render-hook.js';
import type { Anchor } from './anchors.js';

interface AnchoredObjectsProps {
  backdrop: Backdrop;
  pose: Pose;
  /** Without one the objects are hidden. */
  anchor?: Anchor;
  children: ReactNode;
}

const toScreen = /* @__PURE__ */ new Matrix4();
const move = /* @__PURE__ */ new Matrix4();

function carry(carrier: Object3D, { backdrop, pose, anchor }: AnchoredObjectsProps): void {
  if (!anchor) return;
  const { size } = backdrop.stage.world;
  const camera = backdrop.camera();
  const [a, b, , c, d, , left, top] = pose.toScene.elements;
  const x = (2 * (left + anchor.x * a + anchor.y * c)) / size.x - 1;
  const y = 1 - (2 * (top + anchor.x * b + anchor.y * d)) / size.y;
  const aspect = size.x / size.y;
  move.set(a, -c / aspect, 0, x, -b * aspect, d, 0, y, 0, 0, 1, 0, 0, 0, 0, 1);
  toScreen.copy(camera.matrixWorld).invert().premultiply(camera.projectionMatrix);
  toScreen.multiply(carrier.parent!.matrixWorld);
  carrier.matrix.copy(toScreen).invert().multiply(move).multiply(toScreen);
  carrier.matrixAutoUpdate = false;
  carrier.updateMatrixWorld(true);
}

/**
 * Carries three objects on a layer. They keep their units and their place before the app's camera,
 * and their picture is moved from the canvas's centre to the anchor. So each of them goes as many
 * pixels as the layer does, however far away it is.
 */
export function AnchoredObjects(props: AnchoredObjectsProps): ReactNode {
  const latest = useLatest(props);
  const [carrier] = useState((): Object3D =>
    createRenderHook(() => carry(carrier, latest.current)),
  );
  return (
    <primitive object={carrier} visible={!!props.anchor}>
      {props.children}
    </primitive>
  );
}
