import { useState } from 'react';
import type { Entry } from '../import/gather.js';
import { importFiles, type Imported, type Progress } from '../import/import-files.js';
import { isWholeScene, merge } from '../import/merge.js';
import { startFrom } from '../model/presets.js';
import { listed } from '../model/problem.js';
import { MAX_NAME_LENGTH, type EditorScene } from '../model/scene.js';
import { readSceneFile, SCENE_EXTENSION } from '../storage/scene-file.js';
import type { Editor } from './useEditor.js';

export type Importer = ReturnType<typeof useImport>;

const isSceneFile = ({ file }: Entry) => file.name.toLowerCase().endsWith(SCENE_EXTENSION);

/** Takes whatever files the user brings, by picker, drop or paste. */
export function useImport({ workspace, notices, change, select }: Editor) {
  const [progress, setProgress] = useState<Progress>();

  function place({ arrangements, name }: Imported) {
    const isUntouched = workspace.latest().status === 'untouched';
    change((scene: EditorScene) => {
      // A whole scene is not meant to be mixed into a preset that merely happened to be open.
      const base = isUntouched && arrangements.some(isWholeScene) ? startFrom('Nothing') : scene;
      const isNew = isUntouched && !base.layers.length;
      return arrangements.reduce(
        merge,
        isNew && name ? { ...base, name: name.slice(0, MAX_NAME_LENGTH) } : base,
      );
    });
    select(arrangements.at(-1)!.layers.at(-1)!.id);
  }

  function report({ arrangements, notes, papers }: Imported) {
    const aside = papers.length ? [`Left out ${listed(papers)}: not art.`] : [];
    if (notes.length) notices.warn(...notes, ...aside);
    else if (!arrangements.length) notices.warn('There are no images in that.', ...aside);
    else if (aside.length) notices.confirm(aside[0]!);
    else notices.warn();
  }

  const openFile = (file: File) =>
    notices.attempt(async () => {
      const scene = await readSceneFile(file);
      notices.warn();
      workspace.add(scene);
    });

  const addFiles = (given: Entry[] | Promise<Entry[]>) =>
    notices.attempt(async () => {
      const entries = await given;
      if (entries.length === 1 && isSceneFile(entries[0]!)) return openFile(entries[0]!.file);
      const imported = await importFiles(entries, setProgress).finally(() =>
        setProgress(undefined),
      );
      report(imported);
      if (imported.arrangements.length) place(imported);
    });

  return { progress, addFiles, openFile };
}
