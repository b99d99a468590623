/** Where the things that a reader needs are in a layer. Boxes do not count, as one may be larger than all that it shows. */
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
  // What has been scrolled out of a box of its own can be scrolled back.
  if (!element.matches || element.matches('[aria-hidden=true]') || element.scrollTop) return [];
  const inner = [...node.childNodes].flatMap((child) => edgesUnder(child, wanted));
  if (!element.matches(wanted)) return inner;
  const { top, bottom, height } = element.getBoundingClientRect();
  return height ? [...inner, top + SPARE * height, bottom - SPARE * height] : inner;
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
      // Anything lower is in a box that clips or scrolls it.
      Math.min(within(edges.reduce((a, b) => Math.max(a, b), -Infinity)), content.scrollHeight),
    ];
  });
  markLevel(layer);
  return span;
}
