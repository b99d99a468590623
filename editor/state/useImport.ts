import { useState } from 'react';
import type { Arrangement } from '../import/arrange.js';
import { fromPicker, type Entry } from '../import/gather.js';
import { importFiles, type Imported, type Progress } from '../import/import-files.js';
import { isWholeScene, merge, withFlatPicture } from '../import/merge.js';
import { readScenes } from '../import/open-scenes.js';
import { unpack } from '../import/unpack.js';
import { startFrom } from '../model/presets.js';
import { listed, Problem, quoted } from '../model/problem.js';
import { MAX_NAME_LENGTH, type EditorScene } from '../model/scene.js';
import type { Editor } from './useEditor.js';

export type Importer = ReturnType<typeof useImport>;

/** Takes whatever files the user brings, by picker, drop or paste. */
export function useImport({ workspace, notices, change, select, setOnlyHere }: Editor) {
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
    // Art comes in for every screen.
    setOnlyHere(false);
    select(arrangements.at(-1)!.layers.at(-1)!.id);
  }

  /** Puts each file's own picture where its layers are, and hides those. */
  function flatten(arrangements: Arrangement[]) {
    change((scene) => arrangements.reduce(withFlatPicture, scene));
    notices.warn();
  }

  function report({ arrangements, notes, papers }: Imported) {
    const aside = papers.length ? [`Left out ${listed(papers)}: not art.`] : [];
    const action = arrangements.some(({ flat }) => flat)
      ? { label: 'Use the flat picture', run: () => flatten(arrangements) }
      : undefined;
    if (notes.length) notices.show({ lines: [...notes, ...aside], action });
    else if (!arrangements.length) notices.warn('There are no images in that.', ...aside);
    else if (aside.length) notices.confirm(aside[0]!);
    else notices.warn();
  }

  /** Opens the scenes among some files. If there are none, gives the files to `otherwise`. */
  const take = (
    given: Entry[] | Promise<Entry[]>,
    otherwise: (entries: Entry[], notes: string[]) => unknown,
  ) =>
    notices.attempt(async () => {
      try {
        setProgress({ name: 'your files', share: 0 });
        const { entries, notes } = await unpack(await given);
        const scenes = await readScenes(entries);
        if (!scenes.length) return await otherwise(entries, notes);
        const used = new Set(scenes.flatMap((found) => found.entries));
        const others = entries.filter((entry) => !used.has(entry)).map(({ file }) => file.name);
        if (others.length) notes.push(`Left out ${listed(others)}, which came beside a scene.`);
        if (scenes.length > 1)
          notes.push(`That held ${scenes.length} scenes. Find them under Scenes.`);
        for (const { scene } of scenes) workspace.add(scene, true);
        notices.warn(...notes);
      } finally {
        setProgress(undefined);
      }
    });

  const openFile = (file: File) =>
    take(fromPicker([file]), (_, [problem]) =>
      notices.warn(problem ?? `${quoted(file.name)} is not a scene from this editor.`),
    );

  const addFiles = (given: Entry[] | Promise<Entry[]>) =>
    take(given, async (entries, notes) => {
      const imported = await importFiles(entries, setProgress);
      if (workspace.latest().id !== workspace.open!.id) {
        throw new Problem(
          'The art was not added, because another scene was opened while it was read.',
        );
      }
      report({ ...imported, notes: [...notes, ...imported.notes] });
      if (imported.arrangements.length) place(imported);
    });

  return { progress, addFiles, openFile };
}
