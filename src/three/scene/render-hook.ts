import { LOD, type Object3D } from 'three';

/**
 * An object that calls back as the renderer comes to it in the scene: after every `useFrame` and
 * camera update, and before anything is culled or sorted. `LOD.update` is three's one such call.
 */
export function createRenderHook(update: () => void): Object3D {
  const hook = Object.assign(new LOD(), { update });
  hook.layers.enableAll();
  return hook;
}
