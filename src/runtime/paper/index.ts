/** Paper cannot be scrolled, so there a gallery or a strip wraps onto as many lines as it needs. */
import type { LayerSubject } from '../subject.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';

const WRAPS = '[data-rps-wraps]';
const BOXES = ':is(.rps-depth,.rps-sticky,.rps-camera,.rps-layer,.rps-pane,.rps-mover,.rps-copy)';

const markWraps = /* @__PURE__ */ createMark(
  'data-rps-wraps',
  (
    `@media print{.rps-scene:has(>${WRAPS}){height:auto;aspect-ratio:auto;}` +
    `.rps-scene ${WRAPS},.rps-scene ${WRAPS} ${BOXES}{position:relative;inset:0;width:auto;height:auto;min-width:0;` +
    'overflow:visible;container-type:normal;grid-template-columns:100%;--rps-height:auto;}' +
    `${WRAPS}{padding-block:var(--rps-above,0);}` +
    `${WRAPS} *{flex-wrap:wrap;grid-auto-flow:row;max-width:100%;}` +
    `${WRAPS} .rps-copy>.rps-content{display:flex;}${WRAPS} [data-copy]{display:none;}}`
  ).replaceAll(';', '!important;'),
);

export function start({ box, root, arrival }: LayerSubject): Cleanup {
  const layer = box.current!;
  const clip = layer.closest<HTMLElement>('.rps-clip')!;

  /** Other layers, such as a heading, lie in the space above and below a gallery's row. */
  function keepSpace(): void {
    const row = layer.querySelector('.rps-content>*,.rps-copy>*');
    const above =
      row && row.getBoundingClientRect().top - root.current!.getBoundingClientRect().top;
    clip.style.setProperty('--rps-above', `${Math.max(above ?? 0, 0)}px`);
  }
  markWraps(clip, 'on');
  return combine(arrival === 'gallery' && listen(windowOf(layer), 'beforeprint', keepSpace), () =>
    markWraps(clip),
  );
}
