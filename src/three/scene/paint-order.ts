/**
 * Three draws opaque things first and transparent things after them, each by distance. To paint a
 * scene in the order of its JSX, and under the app's other meshes, all that comes before its last
 * layer is listed as opaque and in order. The objects are as they were again before any is drawn.
 */
import { Vector3, type Camera, type Material, type Mesh, type Object3D } from 'three';
import { isQuad } from '../layer/quad.js';
import { createRenderHook } from './render-hook.js';

const point = /* @__PURE__ */ new Vector3();
/** Counts up for good, so that several scenes in one canvas keep their order too. */
let nextOrder = Number.MIN_SAFE_INTEGER;

function materialsOf(object: Object3D): Material[] {
  return [(object as Mesh).material ?? []].flat();
}

/** The order in which three would draw the objects between two layers. */
function sorted(objects: Object3D[], camera: Camera): Object3D[] {
  const keyed = objects.map((object) => ({
    object,
    blends: +materialsOf(object).some((material) => material.transparent),
    z: point.setFromMatrixPosition(object.matrixWorld).applyMatrix4(camera.matrixWorldInverse).z,
  }));
  keyed.sort(
    (a, b) =>
      a.blends - b.blends ||
      a.object.renderOrder - b.object.renderOrder ||
      (a.blends ? a.z - b.z : b.z - a.z),
  );
  return keyed.map(({ object }) => object);
}

/** Two objects, to stand just before and just after the `root` group. */
export function createPaintOrder(root: Object3D, camera: () => Camera): [Object3D, Object3D] {
  const orders = new Map<Object3D, number>();
  const blending: Material[] = [];

  function arrange(): void {
    const queue: Object3D[] = [];
    let between: Object3D[] = [];
    root.traverseVisible((object) => {
      if (isQuad(object)) {
        queue.push(...sorted(between, camera()), object);
        between = [];
      } else if ('material' in object) between.push(object);
    });
    for (const object of queue) {
      orders.set(object, object.renderOrder);
      object.renderOrder = nextOrder++;
      for (const material of materialsOf(object)) {
        if (material.transparent) blending.push(material);
        material.transparent = false;
      }
    }
  }

  function restore(): void {
    for (const [object, order] of orders) object.renderOrder = order;
    orders.clear();
    while (blending.length) blending.pop()!.transparent = true;
  }

  return [createRenderHook(arrange), createRenderHook(restore)];
}
