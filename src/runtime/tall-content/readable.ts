/** Where the things that a reader needs are in a layer. Boxes do not count, as one may be larger than all that it shows. */
import { clamp } from '../../model/values.js';
import { createMark, measureAtRest } from '../window/marks.js';

const CONTROLS = 'a,button,input,select,textarea';
const PICTURES = 'img,video,canvas,iframe';

/** The share of a picture or a control that may be cropped. A phone's toolbar takes nearly as much of a slide of `100vh`. */
const SPARE = 0.15;

const markLevel = /* @__PURE__ */ createMark(
  'data-rps-level',
  '[data-rps-level]{rotate:none!important;scale:none!important;transform:none!important}',
);

/** The tops and bottoms, in the window, of the text under a node and of the elements that are wanted. */
function edgesUnder(node: Node, wanted: string): number[] {
  if (node.nodeType === Node.TEXT_NODE) {
    const range = node.ownerDocument!.createRange();
    range.selectNode(node);
    const { top, bottom, height } = range.getBoundingClientRect();
    return height && node.nodeValue!.trim() ? [top, bottom] : [];
  }
  const element = node as Element;
  if (!element.matches || element.matches('[aria-hidden=true]')) return [];
  const edges = [...node.childNodes].flatMap((child) => edgesUnder(child, wanted));
  const { top, bottom, height } = element.getBoundingClientRect();
  if (height && element.matches(wanted)) edges.push(top + SPARE * height, bottom - SPARE * height);
  // What a box of the author's clips or scrolls is not cut off by the scene.
  const overflows = edges.some((edge) => edge < top || edge > bottom);
  const clips = overflows && getComputedStyle(element).overflowY !== 'visible';
  return clips ? edges.map((edge) => clamp(edge, top, bottom)) : edges;
}

/** From the top of the layer, with nothing moved. Only in a gallery are pictures more than decoration. */
export function readableSpan(
  layer: HTMLElement,
  content: HTMLElement,
  isGallery: boolean,
): [top: number, bottom: number] {
  markLevel(layer, 'on');
  const span = measureAtRest(content, (): [number, number] => {
    const wanted = isGallery ? `${CONTROLS},${PICTURES}` : CONTROLS;
    const edges = [...content.childNodes].flatMap((child) => edgesUnder(child, wanted));
    const { top, height } = content.getBoundingClientRect();
    const within = (edge: number): number =>
      ((edge - top) * content.offsetHeight) / height + content.scrollTop;
    return [
      within(edges.reduce((a, b) => Math.min(a, b), Infinity)),
      within(edges.reduce((a, b) => Math.max(a, b), -Infinity)),
    ];
  });
  markLevel(layer);
  return span;
}
