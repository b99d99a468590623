/** A chapter whose text does not fit its scene, as on a phone that is turned, can be scrolled. */
import type { LayerTracks } from '../../model/layer-tracks.js';
import { watchLayout } from '../scroll/watch-layout.js';
import type { LayerSubject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import type { Watched } from '../window/store.js';

const markTall = /* @__PURE__ */ createMark(
  'data-rps-tall',
  '[data-rps-tall]{overflow:hidden auto;align-content:start!important}' +
    // A scrollbar that takes room could make the content fit, and so come and go for ever.
    '@media(any-pointer:fine){[data-rps-tall]{scrollbar-width:none}}',
);

/** Whether some text lies further past the top or the bottom than the scroll brings it back, as it does a list of credits. */
function hidesText(content: HTMLElement, { camera, keyframes }: LayerTracks): boolean {
  const shifts = [...camera, ...keyframes].flatMap(({ property, values }) =>
    property === 'y' ? values : [],
  );
  if (shifts.some((shift) => typeof shift === 'string')) return false;
  const [up, down] = [Math.min(0, ...(shifts as number[])), Math.max(0, ...(shifts as number[]))];
  return ([...content.children] as HTMLElement[])
    .filter((child) => child.textContent.trim() && !child.matches('.rps-parallax'))
    .some(
      ({ offsetTop, offsetHeight }) =>
        offsetTop + down < -1 || offsetTop + offsetHeight + up > content.clientHeight + 1,
    );
}

export function start({ box }: LayerSubject, store: Watched<LayerSubject>): Cleanup {
  const content = box.current!.querySelector<HTMLElement>('.rps-content')!;
  function fit(): void {
    const { scrollTop } = content;
    markTall(content);
    markTall(content, hidesText(content, store.get().tracks) && 'on');
    if (scrollTop) content.scrollTo({ top: scrollTop, behavior: 'instant' });
  }
  return combine(watchLayout(content, fit), () => markTall(content));
}
