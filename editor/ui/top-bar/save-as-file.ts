import { slugOf } from '../../code/file-names.js';
import type { Editor } from '../../state/useEditor.js';
import { SCENE_EXTENSION, writeSceneFile } from '../../storage/scene-file.js';
import { download } from '../browser-files.js';

export async function saveAsFile({ scene, workspace }: Editor): Promise<void> {
  download(await writeSceneFile(scene), slugOf(scene.name) + SCENE_EXTENSION);
  workspace.noteFile(workspace.open!.slot, scene);
}
