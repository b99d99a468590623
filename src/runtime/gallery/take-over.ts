import { noteHandScroll } from '../pin/keep-place.js';
import { easeFromHere } from '../still/ease.js';
import type { SceneStore } from '../subject.js';

/** Until it is measured, a gallery is scrolled by hand. This gives it to the page's scroll, with no jump. */
export function takeOver(root: HTMLElement, scene: SceneStore): void {
  if (root.hasAttribute('data-ready')) return;
  const followHand = root.matches('.rps-pin>*') && noteHandScroll(root.parentElement!);
  const isUnderWay = root.parentElement!.getBoundingClientRect().top < 0;
  const rows = isUnderWay ? [...root.querySelectorAll('.rps-camera,.rps-pane')] : [];
  const easings = rows.map((row) => easeFromHere(row, 250));
  root.toggleAttribute('data-ready', true);
  const unsubscribe = scene.subscribe(() => {
    if (!scene.get().travel) return;
    unsubscribe();
    if (followHand) followHand();
    else for (const ease of easings) ease();
  });
}
