import { type Cleanup, combine, listen } from '../window/listen.js';
import { placedElement } from '../scroll/ancestors.js';
import { isRightToLeft } from '../scroll/host.js';
import { hasTimelines } from '../parts.js';
import { AXES } from '../../model/vector.js';
import { watchLayout } from '../scroll/watch-layout.js';

/** Keeps a background in place while its own parent scrolls, as a CSS background stays. */
export function stayInParent(background: HTMLElement): Cleanup | undefined {
  const parent = placedElement(background);
  if (parent === background) return undefined;
  const { style } = background;
  let animations: Animation[] = [];
  const follow = (): string => (style.translate = `${parent.scrollLeft}px ${parent.scrollTop}px`);

  function stop(): void {
    animations.forEach((animation) => animation.cancel());
    style.translate = '';
  }
  function restart(): void {
    // First, as the background would hold the parent's range open.
    stop();
    if (!hasTimelines()) return void follow();
    // On the compositor it is never a frame late.
    const across = (parent.scrollWidth - parent.clientWidth) * (isRightToLeft(parent) ? -1 : 1);
    const down = parent.scrollHeight - parent.clientHeight;
    const ends = {
      x: { transform: ['none', `translateX(${across}px)`] },
      y: { translate: ['0 0', `0 ${down}px`] },
    };
    animations = AXES.map((axis) =>
      background.animate(ends[axis], {
        fill: 'both',
        timeline: new ScrollTimeline({ source: parent, axis }),
      }),
    );
  }
  return combine(
    watchLayout(parent, restart),
    !hasTimelines() && listen(parent, 'scroll', follow),
    stop,
  );
}
