import { windowOf } from '../window/listen.js';

const MOVED = ['translate', 'rotate', 'scale', 'transform', 'opacity', 'filter'] as const;

function isOnScreen(element: Element): boolean {
  const { top, bottom } = (
    element.closest('.rps-scene,.rps-background') ?? element
  ).getBoundingClientRect();
  return bottom > 0 && top < windowOf(element).innerHeight;
}

/**
 * Notes how a moving element is drawn. Call what it returns once something else plays the element,
 * and it eases from there into whatever that draws, even as the page scrolls on.
 */
export function easeFromHere(element: Element, duration: number): () => void {
  const timing = { duration, easing: 'cubic-bezier(.33,1,.68,1)' };
  if (!isOnScreen(element)) return () => {};
  if (element.matches('.rps-depth')) {
    // Layout moves it, so no style tells how far.
    const shift = (): number =>
      element.firstElementChild!.getBoundingClientRect().y -
      element.parentElement!.getBoundingClientRect().y;
    const before = shift();
    return () => {
      const translate = [`0 ${before - shift()}px`, '0 0'];
      if (Math.abs(before - shift()) > 1)
        element.animate({ translate }, { ...timing, composite: 'add' });
    };
  }
  const style = getComputedStyle(element);
  const before = MOVED.map((name) => [name, style[name]] as const);
  return () => {
    const changed = before.filter(([name, value]) => style[name] !== value);
    // With no last keyframe, an animation ends on whatever lies under it.
    if (changed.length) element.animate([{ ...Object.fromEntries(changed), offset: 0 }], timing);
  };
}

const DURATION = 600;
/** A gallery stays where it is, as its own scroll takes over from the pan. */
const MOVING =
  '.rps-parallax,.rps-depth,.rps-camera:not(:has([data-arrives^=gallery])),.rps-layer,.rps-pane,.rps-sticky>.rps-cover';

/** Call it just before the page goes into the still state or out of it, and nothing jumps. */
export function easePage(): void {
  const easings = [...document.querySelectorAll(MOVING)].map((each) =>
    easeFromHere(each, DURATION),
  );
  const chapters = [...document.querySelectorAll('.rps-chapter,[data-rps-scroll=stack]')];
  const places = chapters.map((chapter) => chapter.getBoundingClientRect().y);
  // Observers report after layout, when new view timelines have their time, and before the paint.
  const afterLayout = new ResizeObserver(() => {
    afterLayout.disconnect();
    for (const ease of easings) ease();
    // A story's chapters and stacked cards go to other places, so they fade in there.
    chapters.forEach((chapter, index) => {
      if (chapter.getBoundingClientRect().y !== places[index])
        chapter.animate({ opacity: [0, 1] }, DURATION);
    });
  });
  afterLayout.observe(document.documentElement);
}
