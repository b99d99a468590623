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
    `${WRAPS} *{flex-wrap:wrap;grid-auto-flow:row;}` +
    `${WRAPS} .rps-copy>.rps-content{display:flex;}${WRAPS} [data-copy]{display:none;}}`
  ).replaceAll(';', '!important;') +
    // The site's own limits win over these.
    `@media print{@layer base{:where(${WRAPS} *){max-width:100%}:where(${WRAPS} .rps-content>*>*){min-height:var(--rps-slide,auto)}}}`,
);

export function start({ box, root, arrival }: LayerSubject): Cleanup {
  const layer = box.current!;
  const clip = layer.closest<HTMLElement>('.rps-clip')!;

  function keepSpace(): void {
    const row = layer.querySelector('.rps-content>*,.rps-copy>*')?.getBoundingClientRect();
    if (!row) return;
    const above = row.top - root.current!.getBoundingClientRect().top;
    // Other layers, such as a heading, lie in the space above and below a gallery's row.
    clip.style.setProperty('--rps-above', `${Math.max(above, 0)}px`);
    // Slides that take their height from the layer would have none once it takes its height from them.
    const fills =
      Math.abs(row.height - layer.querySelector('.rps-content,.rps-copy')!.clientHeight) < 1;
    clip.style.setProperty('--rps-slide', fills ? `${row.height}px` : '');
  }
  markWraps(clip, 'on');
  return combine(arrival === 'gallery' && listen(windowOf(layer), 'beforeprint', keepSpace), () =>
    markWraps(clip),
  );
}
