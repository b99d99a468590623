/** The rows of the table that a scene and its layers load, with the warnings that need the page's layout. */
import { checkGallery, checkMediaChild, checkScenePlace } from '../../dev/page-checks.js';
import { runnerOf, type Feature } from '../../runtime/run-features.js';
import type { LayerSubject, SceneSubject } from '../../runtime/subject.js';
import {
  FOR_CAMERAS,
  FOR_LAYERS,
  FOR_PLACES,
  FOR_SCENES,
  FOR_TRACKS,
  FOR_LEANING,
  FOR_VIDEOS,
  FOR_PICTURES,
} from './table.js';

const forScenes: Feature<SceneSubject>[] = [
  ...FOR_TRACKS,
  ...FOR_PLACES,
  ...FOR_VIDEOS,
  ...FOR_CAMERAS,
  ...FOR_LEANING,
  ...FOR_SCENES,
];
const forLayers: Feature<LayerSubject>[] = [...FOR_TRACKS, ...FOR_PICTURES, ...FOR_LAYERS];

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

export function run(subject: SceneSubject | LayerSubject, isMounted: boolean): void {
  if ('tracks' in subject) runLayer(subject, isMounted);
  else runScene(subject, isMounted);
}
