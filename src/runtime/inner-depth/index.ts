/** Tells a scene's world where the scroll has taken it, for depth that moves art inside its box. */
import { depthTrack } from '../../model/depth.js';
import { DEPTH_REACH } from '../../model/layer-tracks.js';
import { sharePlayed, valueAt, type Place } from '../../model/progress.js';
import type { Timeline } from '../../model/timeline.js';
import { watchPlace } from '../scroll/watch-place.js';
import { stageOf } from '../stage/stage.js';
import type { SceneStore } from '../subject.js';
import type { Cleanup } from '../window/listen.js';
import { startLater } from '../window/start-later.js';

/** Even a listener that does nothing costs every scrolled frame, so only those who need the place start this. */
export function start({ scene, timeline }: { scene: SceneStore; timeline?: Timeline }): Cleanup {
  const stage = stageOf(scene);
  const { world } = stage;
  const { root, isCanvas } = scene.get();
  function moveTo(place?: Place): void {
    if (!place) return;
    // The room for the scroll follows the view's size, which in the DOM is left to CSS.
    if (isCanvas && place.view !== world.place.view) stage.remeasure();
    const [track] = depthTrack(place.direction, timeline!, DEPTH_REACH);
    world.scrolled = track ? valueAt(track, sharePlayed(track, timeline!, place)) : 0;
    world.place = place;
    // Visibility is reported a frame late, which after a jump would be a frame drawn wrong.
    if (world.visible || (place.offset > -place.view && place.offset < place.size)) stage.change();
  }
  if (!timeline!.follow && !timeline!.smooth) return watchPlace(root.current!, timeline!, moveTo);
  return startLater(import('../scroll/watch-progress.js'), ({ watchProgress }) =>
    watchProgress(root.current!, timeline!, moveTo),
  );
}
