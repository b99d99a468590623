import { schedule, type Job } from '../../engine/scheduler.js';
import type { Driver } from '../../engine/stage.js';

/**
 * A scene isolates its children, which keeps bare text above the layers and blends inside. That
 * would trap a menu or a modal, so a scene that has one opens, unless its look depends on being shut.
 */
export const stackingDriver: Driver = (stage) => {
  const scene = stage.element!;
  const open = (isOpen: boolean): boolean => scene.toggleAttribute('data-open', isOpen);
  let isStopped = false;
  let mustOpen = false;
  let plain: HTMLElement[] = [];

  function looksTheSameOpen(): boolean {
    const placed = plain.filter((each) => getComputedStyle(each).position === 'absolute');
    const placesWhen = (isOpen: boolean): string => {
      open(isOpen);
      return JSON.stringify(placed.map((each) => each.getBoundingClientRect()));
    };
    if (placesWhen(false) !== placesWhen(true)) return false;
    const hasText = [...scene.childNodes].some(
      (node) => node.nodeValue?.trim() && node.nodeType === 3,
    );
    const needsIsolation = (each: Element): boolean => {
      const { zIndex, mixBlendMode } = getComputedStyle(each);
      return (
        mixBlendMode !== 'normal' || (each.matches('.rps-layer') ? zIndex !== 'auto' : +zIndex < 0)
      );
    };
    return !hasText && ![...plain, ...scene.querySelectorAll('.rps-layer')].some(needsIsolation);
  }

  const job: Job = {
    read() {
      if (isStopped) return;
      const children = scene.querySelectorAll<HTMLElement>(':scope>:not(.rps-clip,.rps-controls)');
      plain = [...children].flatMap((child) => [
        child,
        ...child.querySelectorAll<HTMLElement>(':not(.rps-clip *,svg *)'),
      ]);
      mustOpen = plain.some((each) => {
        const { position, zIndex } = getComputedStyle(each);
        return position === 'fixed' || +zIndex > 0;
      });
      // Only these, as the layers change in every frame.
      changes.disconnect();
      changes.observe(scene, { childList: true });
      for (const child of children)
        changes.observe(child, { childList: true, subtree: true, attributeFilter: ['class'] });
    },
    write: () => isStopped || open(mustOpen && looksTheSameOpen()),
  };
  const changes = new MutationObserver(() => schedule(job));
  schedule(job);
  return () => {
    isStopped = true;
    changes.disconnect();
  };
};
