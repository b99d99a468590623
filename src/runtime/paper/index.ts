/** Paper cannot be scrolled, so there a gallery or a marquee wraps onto as many lines as it needs. */
import type { LayerSubject } from '../subject.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';

const WRAPS = '[data-rps-wraps]';
const PLAIN = ':not(.rps-clip,.rps-controls,style)';
const BOXES = ':is(.rps-depth,.rps-sticky,.rps-camera,.rps-layer,.rps-pane,.rps-mover,.rps-copy)';

const markWraps = /* @__PURE__ */ createMark(
  'data-rps-wraps',
  (
    `@media print{.rps-scene:has(>${WRAPS}){height:auto;min-height:var(--rps-on-screen,0);aspect-ratio:auto;}` +
    `.rps-scene ${WRAPS},.rps-scene ${WRAPS} ${BOXES}{position:relative;inset:0;width:auto;height:auto;min-width:0;` +
    'overflow:visible;container-type:normal;grid-template-columns:100%;--rps-height:auto;}' +
    `.rps-scene ${WRAPS}{display:block;order:1;grid-column:1/-1;place-self:stretch;padding-block:var(--rps-space,0);}` +
    `.rps-scene ${WRAPS}:has(~${WRAPS}){padding-bottom:0;}` +
    `${WRAPS} *{flex-wrap:wrap;grid-auto-flow:row;}` +
    `${WRAPS} .rps-copy>.rps-content{display:flex;}${WRAPS} [data-copy]{display:none;}}`
  ).replaceAll(';', '!important;') +
    // The site's own layout and limits win over these. A row comes after the scene's plain children.
    `@media print{@layer base{.rps-scene:has(>${WRAPS}):has(>${PLAIN}):not([hidden],.rps-pin>*){display:flex;flex-direction:column}` +
    `:where(${WRAPS} *){max-width:100%}:where(${WRAPS} .rps-content>*>*){min-height:var(--rps-slide,auto)}}}`,
);

/** Pixels across the printed part of a sheet of A4 or Letter, with the usual margins. */
const PAPER_WIDTH = 700;

/** A marquee among other layers has its place in a picture, and leaves that only if words would be cut off. */
function losesWords(layer: HTMLElement): boolean {
  const copy = layer.querySelector<HTMLElement>('.rps-copy')!;
  const hasWords =
    copy.textContent.trim() || copy.querySelector('[alt]:not([alt=""]),[aria-label]');
  const width = Math.min(layer.clientWidth, PAPER_WIDTH);
  return !!hasWords && (copy.offsetWidth > width || copy.offsetHeight > layer.clientHeight + 1);
}

/** Other layers, such as a heading, lie in the space above and below a row. Plain children and other rows take some of that. */
function spaceAround(row: Element, clip: Element): string {
  const scene = clip.closest('.rps-scene')!;
  const rowsBefore = [...scene.querySelectorAll(`:scope>${WRAPS} .rps-layer`)].filter(
    (each) => clip.compareDocumentPosition(each) === Node.DOCUMENT_POSITION_PRECEDING,
  );
  const before = [...scene.querySelectorAll(`:scope>${PLAIN}`), ...rowsBefore];
  const [inner, outer] = [row.getBoundingClientRect(), scene.getBoundingClientRect()];
  const from = Math.max(outer.top, ...before.map((each) => each.getBoundingClientRect().bottom));
  return `${Math.max(inner.top - from, 0)}px ${Math.max(outer.bottom - inner.bottom, 0)}px`;
}

export function start({ box, root, arrival }: LayerSubject): Cleanup {
  const [layer, scene] = [box.current!, root.current!];
  const clip = layer.closest<HTMLElement>('.rps-clip')!;

  function prepareGallery(): void {
    const row = layer.querySelector('.rps-content>*,.rps-copy>*');
    if (!row) return;
    clip.style.setProperty('--rps-space', spaceAround(row, clip));
    // Slides that take their height from the layer would have none once it takes its height from them.
    const { height } = row.getBoundingClientRect();
    const fills =
      Math.abs(height - layer.querySelector('.rps-content,.rps-copy')!.clientHeight) < 1;
    clip.style.setProperty('--rps-slide', fills ? `${height}px` : '');
  }
  const isStrip = (): boolean =>
    clip.matches('.rps-strip') && !scene.querySelector(`:scope>${PLAIN}`);
  function prepareMarquee(): void {
    markWraps(clip, (isStrip() || losesWords(layer)) && 'on');
    scene.style.setProperty('--rps-on-screen', isStrip() ? '0' : `${scene.offsetHeight}px`);
    clip.style.setProperty('--rps-space', isStrip() ? '' : spaceAround(layer, clip));
  }
  const isGallery = arrival === 'gallery';
  markWraps(clip, (isGallery || isStrip()) && 'on');
  return combine(
    listen(windowOf(layer), 'beforeprint', isGallery ? prepareGallery : prepareMarquee),
    () => markWraps(clip),
  );
}
