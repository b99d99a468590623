import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { Problem } from '../model/problem.js';
import { assetsOf, type EditorScene } from '../model/scene.js';
import { fromDocument, toDocument } from './document.js';

/** In the fragment, which a browser sends to no server. */
const PREFIX = '#scene=';
const MAX_LENGTH = 32_000;

export const isSceneLink = (hash: string) => hash.startsWith(PREFIX);

export function toHash(scene: EditorScene): string {
  if (assetsOf(scene.layers).length) {
    throw new Problem('A link cannot hold your own images. Save the scene as a file to share it.');
  }
  const packed = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(toDocument(scene)))), true));
  if (packed.length > MAX_LENGTH) {
    throw new Problem('This scene is too large for a link. Save it as a file to share it.');
  }
  return PREFIX + packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(packed: string): unknown {
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
  } catch (cause) {
    throw new Problem('The link is damaged or cut short.', { cause });
  }
}

export async function fromHash(hash: string): Promise<EditorScene> {
  const packed = hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
  if (packed.length > MAX_LENGTH) throw new Problem('The link is too long to be a scene.');
  return fromDocument(unpack(packed), 'The link', () => undefined);
}
