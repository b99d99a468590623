import { acceptPlace } from '../pin/keep-place.js';
import type { SceneStore } from '../subject.js';
import { afterFrames } from '../window/frames.js';
import { combine, listen, onceEach, windowOf } from '../window/listen.js';
import { findCorrection, type Correction } from './on-load.js';

const INPUTS = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/** Its items may come late. Until then it has a travel of one pixel. */
function correctOnceLong(scene: SceneStore, pin: HTMLElement, correct: Correction): void {
  const view = windowOf(pin);
  function apply(): void {
    correct();
    acceptPlace(pin);
  }
  const stop = combine(
    ...INPUTS.map((type) => listen(view, type, () => stop(), true)),
    scene.subscribe(() => {
      const { travel, isMounted } = scene.get();
      if (!isMounted) return stop();
      if (Math.abs(travel) <= 1) return;
      stop();
      apply();
      // Again once the page's other galleries, and the browser's scroll anchoring, have had their turn.
      void afterFrames(view, 2).then(apply);
    }),
  );
}

/** Resolves when a gallery may be measured. Once it has been, the scroll that the page opened with is put right. */
export const prepare = /* @__PURE__ */ onceEach(async (scene: SceneStore): Promise<true> => {
  const pin = scene.get().root.current!.parentElement!;
  const correct = pin.matches('.rps-pin') && (await findCorrection(pin));
  if (correct) correctOnceLong(scene, pin, correct);
  return true;
});
