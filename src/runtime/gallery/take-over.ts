import { hasTimelines } from '../parts.js';
import { noteHandScroll } from '../pin/keep-place.js';
import { easeFromHere } from '../still/ease.js';
import type { SceneStore } from '../subject.js';
import { onceEach } from '../window/listen.js';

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
