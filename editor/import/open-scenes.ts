import { assetsOf } from '../model/scene.js';
import { damagedAsset, findScenes, type FoundScene } from '../storage/scene-file.js';
import { checkImage } from './canvas.js';
import type { Entry } from './gather.js';

/** The scenes among some files, each checked to be whole before any is opened. */
export async function readScenes(entries: Entry[]): Promise<FoundScene[]> {
  const found = await findScenes(entries);
  for (const { scene, what } of found) {
    for (const asset of assetsOf(scene.layers)) {
      // A dropped folder's files read from the disk, and fail once they are moved.
      const { blob, name } = asset;
      asset.blob = new Blob([await blob.arrayBuffer()], { type: blob.type });
      // A video that this browser cannot play may be whole, and play in the next.
      if (blob.type.startsWith('video/')) continue;
      await checkImage(blob).catch(() => Promise.reject(damagedAsset(what, name)));
    }
  }
  return found;
}
