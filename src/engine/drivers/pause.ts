import { listen, stopAll } from '../../browser/listen.js';
import { isReduced, watchReducedMotion, type ReducedMotion } from '../../browser/media-query.js';
import { watchVideos } from '../../browser/video.js';
import type { Driver } from '../stage.js';

/** Applies the pause and the reader's wish for less motion, to the world and to its videos. */
export function pauseDriver(paused: boolean, setting: ReducedMotion): Driver {
  return (stage) => {
    const element = stage.element!;
    let stopVideos = stopAll();
    function apply(): void {
      const reducedMotion = isReduced(setting);
      stage.change(() => Object.assign(stage.world, { paused, reducedMotion }));
      stage.remeasure();
      stopVideos();
      stopVideos = watchVideos(element, paused || reducedMotion);
    }
    apply();
    return stopAll(
      watchReducedMotion(apply),
      // A video that arrives is something to pause.
      listen(element, 'loadstart', stage.remeasure, true),
      () => stopVideos(),
    );
  };
}
