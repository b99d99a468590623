import { hasTimelines } from '../parts.js';
import { acceptPlace, noteHandScroll } from '../pin/keep-place.js';
import { easeFromHere } from '../still/ease.js';
import type { SceneStore } from '../subject.js';
import { onceEach, windowOf } from '../window/listen.js';
import { afterFrames, findCorrection } from './on-load.js';

/** Until it is measured, a gallery is scrolled by hand. This gives it to the page's scroll, with no jump. */
export const takeOver = /* @__PURE__ */ onceEach((scene: SceneStore): Promise<void> => {
  const root = scene.get().root.current!;
  const pin = root.parentElement!;
  const followHand = pin.matches('.rps-pin') && noteHandScroll(pin);
  const rows = [...root.querySelectorAll('.rps-camera:has([data-arrives]),.rps-pane')];
  const isUnderWay = pin.getBoundingClientRect().top < 0;
  const easings = isUnderWay ? rows.map((row) => easeFromHere(row, 250)) : [];
  // A row that has been scrolled stays so until the page can take it as far.
  root.toggleAttribute('data-ready', !followHand);

  return new Promise((resolve) => {
    const unsubscribe = scene.subscribe(() => {
      const { travel } = scene.get();
      if (!travel) return;
      unsubscribe();
      resolve();
      if (!followHand) return easings.forEach((ease) => ease());
      followHand(travel);
      root.toggleAttribute('data-ready', true);
      // The script that plays the pan starts a little later, from the row's start.
      if (!hasTimelines()) for (const row of rows) row.animate({ opacity: [0, 0, 1] }, 800);
    });
  });
});

/** Resolves when a gallery may be measured. Once it has been, the scroll that the page opened with is put right. */
export const prepare = /* @__PURE__ */ onceEach(async (scene: SceneStore): Promise<true> => {
  const pin = scene.get().root.current!.parentElement!;
  const correct = pin.matches('.rps-pin') && (await findCorrection(pin));
  // The frames are for the page's other galleries, and for the browser's scroll anchoring.
  if (correct && scene.get().isMounted)
    void takeOver(scene)
      .then(() => afterFrames(windowOf(pin), 2))
      .then(() => {
        correct();
        acceptPlace(pin);
      });
  return true;
});
