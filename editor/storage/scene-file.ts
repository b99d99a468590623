import type { Entry } from '../import/gather.js';
import { Problem, quoted, refuseOversized } from '../model/problem.js';
import { assetsOf, type EditorScene } from '../model/scene.js';
import { zip } from '../model/zip.js';
import { fromDocument, toDocument } from './document.js';
import { FORMAT } from './schema.js';

export const SCENE_EXTENSION = '.parallax';
const DOCUMENT_PATH = 'scene.json';
const ASSETS = 'assets';

export async function writeSceneFile(scene: EditorScene): Promise<Blob> {
  const file = await zip([
    [DOCUMENT_PATH, JSON.stringify(toDocument(scene), null, 2)],
    ...assetsOf(scene.layers).map(({ id, blob }): [string, Blob] => [`${ASSETS}/${id}`, blob]),
  ]);
  // A file that could not be opened again is no backup.
  refuseOversized(file.size, 'This scene');
  // Typed as a zip, some browsers would add that extension, or unpack it.
  return new Blob([file], { type: 'application/octet-stream' });
}

export interface FoundScene {
  scene: EditorScene;
  /** What a message calls it. */
  what: string;
  /** Its `scene.json` and its assets. */
  entries: Entry[];
}

function parse(bytes: ArrayBuffer, what: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (cause) {
    const reason =
      cause instanceof SyntaxError
        ? `is not valid JSON: ${cause.message}.`
        : 'is not UTF-8. Save it again as UTF-8.';
    throw new Problem(`The ${DOCUMENT_PATH} of ${what} ${reason}`, { cause });
  }
}

/** The scenes among unpacked files. A scene is a `scene.json` of this editor's, in any folder, with the assets beside it. */
export async function findScenes(all: Entry[]): Promise<FoundScene[]> {
  const found: FoundScene[] = [];
  for (const document of all.filter(({ file }) => file.name.toLowerCase() === DOCUMENT_PATH)) {
    const { file, folders, isDamaged } = document;
    const what = quoted(folders[0] ?? file.name);
    if (isDamaged) throw new Problem(`${what} is damaged: its ${DOCUMENT_PATH} cannot be read.`);
    const assets = all.filter(
      (entry) => entry.folders.join('/') === [...folders, ASSETS].join('/'),
    );
    // Other programs use the name too, but give their assets extensions. In UTF-16 a zero byte follows each letter.
    const isOurs =
      (await file.text()).replaceAll('\0', '').includes(FORMAT) ||
      folders.at(-1)?.endsWith(SCENE_EXTENSION) ||
      (assets.length > 0 && assets.every((asset) => !asset.file.name.includes('.')));
    if (!isOurs) continue;

    const scene = fromDocument(parse(await file.arrayBuffer(), what), what, ({ id, name }) => {
      const asset = assets.find((entry) => entry.file.name === id);
      if (asset?.isDamaged) throw damagedAsset(what, name);
      return asset?.file;
    });
    found.push({ scene, what, entries: [document, ...assets] });
  }
  return found;
}

export const damagedAsset = (what: string, name: string) =>
  new Problem(`${what} was not opened, because ${quoted(name)} in it is damaged.`);
