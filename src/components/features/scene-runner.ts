import { checkGallery, checkMediaChild, checkScenePlace } from '../../dev/page-checks.js';
import { runnerOf, type Feature, type Runner } from '../../runtime/run-features.js';
import type { LayerSubject, SceneSubject } from '../../runtime/subject.js';
import {
  FOR_CAMERAS,
  FOR_LAYERS,
  FOR_PLACES,
  FOR_SCENES,
  FOR_TRACKS,
  FOR_LEANING,
  FOR_VIDEOS,
} from './table.js';

/** Runs the rows of a scene and its layers, with the warnings that need the page's layout. Its layers may have more rows. */
export function sceneRunner(...more: Feature<LayerSubject>[]): Runner<SceneSubject | LayerSubject> {
  const forScenes: Feature<SceneSubject>[] = [
    ...FOR_TRACKS,
    ...FOR_PLACES,
    ...FOR_VIDEOS,
    ...FOR_CAMERAS,
    ...FOR_LEANING,
    ...FOR_SCENES,
  ];
  const forLayers = [...FOR_TRACKS, ...FOR_LAYERS, ...more];

  if (process.env.NODE_ENV !== 'production') {
    forScenes.push({
      needs: ({ timeline }) => [timeline],
      start: ({ root, timeline }) => checkScenePlace(root.current!, timeline),
    });
    forScenes.push({
      needs: ({ rules }) => rules.contentAxis,
      start: ({ root, isPinned }) => checkGallery(root.current!, isPinned),
    });
    forLayers.push({
      needs: ({ rules }) => rules,
      start: ({ box, rules, scene }) => checkMediaChild(box.current!, rules, scene.get().rules),
    });
  }

  const [runScene, runLayer] = [runnerOf(forScenes), runnerOf(forLayers)];
  return (subject, isMounted) =>
    'tracks' in subject ? runLayer(subject, isMounted) : runScene(subject, isMounted);
}
