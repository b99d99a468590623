import { Problem, quoted, refuseOversized } from '../model/problem.js';
import { assetsOf, type EditorScene } from '../model/scene.js';
import { unzip, zip } from '../model/zip.js';
import { fromDocument, readOrExplain, toDocument } from './document.js';

export const SCENE_EXTENSION = '.parallax';
export const DOCUMENT_PATH = 'scene.json';

const pathOf = (id: string) => `assets/${id}`;

export async function writeSceneFile(scene: EditorScene): Promise<Blob> {
  const file = await zip([
    [DOCUMENT_PATH, JSON.stringify(toDocument(scene), null, 2)],
    ...assetsOf(scene.layers).map(({ id, blob }): [string, Blob] => [pathOf(id), blob]),
  ]);
  // A file that could not be opened again is no backup.
  refuseOversized(file.size, 'This scene');
  // Typed as a zip, some browsers would add that extension, or unpack it.
  return new Blob([file], { type: 'application/octet-stream' });
}

export function readSceneFile(file: File): Promise<EditorScene> {
  const what = quoted(file.name);
  return readOrExplain(what, async () => {
    const entries = await unzip(file, file.name);
    if (!entries[DOCUMENT_PATH]) throw new Problem(`${what} is not a scene from this editor.`);
    const json = JSON.parse(new TextDecoder().decode(entries[DOCUMENT_PATH]));
    return fromDocument(json, what, (id) => entries[pathOf(id)]);
  });
}
