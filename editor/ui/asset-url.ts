import type { Asset } from '../model/scene.js';

const urls = new WeakMap<Blob, string>();
/** A URL lasts as long as its asset does, in the scene or in a step of undo. */
const registry = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

export function urlOf({ blob }: Asset): string {
  if (!urls.has(blob)) {
    urls.set(blob, URL.createObjectURL(blob));
    registry.register(blob, urls.get(blob)!);
  }
  return urls.get(blob)!;
}
