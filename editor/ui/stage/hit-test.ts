import { createContext } from '../../import/canvas.js';
import type { Rect } from '../../model/box.js';
import type { Size } from '../../model/scene.js';
import { ANY_LAYER, layerIdOf } from './render-tag.js';

interface Point {
  x: number;
  y: number;
}

const PAINTED = 40;
/** A browser finds only what takes clicks. Shapes take them where they are painted. */
const TOUCHABLE = `${ANY_LAYER} *{pointer-events:auto!important}${ANY_LAYER} svg *{pointer-events:visiblePainted!important}`;

/** A point of the page in an element's own box. An event's offset undoes mirroring and rotation. */
function localPoint(element: Element, { x, y }: Point): Point {
  let local = { x: 0, y: 0 };
  element.addEventListener(
    'probe',
    (event) => (local = { x: (event as MouseEvent).offsetX, y: (event as MouseEvent).offsetY }),
    { once: true },
  );
  element.dispatchEvent(
    new MouseEvent('probe', { clientX: x, clientY: y, view: element.ownerDocument.defaultView }),
  );
  return local;
}

function isPaintedAt(
  image: HTMLImageElement,
  { left, top, width, height }: Rect,
  { x, y }: Point,
): boolean {
  const context = createContext({ width: 1, height: 1 });
  try {
    context.drawImage(image, left - x, top - y, width, height);
    return context.getImageData(0, 0, 1, 1).data[3]! > PAINTED;
  } catch {
    // A broken image cannot be drawn, and an SVG with HTML in it cannot be read back.
    return true;
  }
}

/** Places a picture in a box, as `object-position` and `background-position` do. */
function place(size: Size, box: HTMLElement, position: string): Rect {
  const [x = '0', y = '0'] = position.split(' ');
  const offset = (length: string, spare: number) =>
    (parseFloat(length) || 0) * (length.endsWith('%') ? spare / 100 : 1);
  return {
    ...size,
    left: offset(x, box.offsetWidth - size.width),
    top: offset(y, box.offsetHeight - size.height),
  };
}

function hitsImage(image: HTMLImageElement, style: CSSStyleDeclaration, point: Point): boolean {
  const { offsetWidth, offsetHeight, naturalWidth, naturalHeight } = image;
  const fit = { cover: Math.max, contain: Math.min }[style.objectFit];
  const scale = fit?.(offsetWidth / naturalWidth, offsetHeight / naturalHeight);
  const size = scale
    ? { width: naturalWidth * scale, height: naturalHeight * scale }
    : { width: offsetWidth, height: offsetHeight };
  return isPaintedAt(image, place(size, image, style.objectPosition), localPoint(image, point));
}

/** A ring of one image is a repeating background, and keeps a hidden `<img>` of it to measure. */
function hitsWallpaper(element: HTMLElement, style: CSSStyleDeclaration, point: Point): boolean {
  const image = element.closest(ANY_LAYER)!.querySelector('img');
  if (!image?.naturalWidth) return true;
  const [width = NaN, height = NaN] = style.backgroundSize.split(' ').map(parseFloat);
  const shape = image.naturalWidth / image.naturalHeight;
  const tile = place(
    { width: width || height * shape, height: height || width / shape },
    element,
    style.backgroundPosition,
  );
  const local = localPoint(element, point);
  const tileStart = (start: number, size: number, at: number) =>
    start + Math.floor((at - start) / size) * size;
  if (style.backgroundRepeat !== 'repeat-y') tile.left = tileStart(tile.left, tile.width, local.x);
  if (style.backgroundRepeat !== 'repeat-x') tile.top = tileStart(tile.top, tile.height, local.y);
  return isPaintedAt(image, tile, local);
}

function hitsText(element: Element, { x, y }: Point): boolean {
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  return [...range.getClientRects()].some(
    ({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
  );
}

function showsAt(element: Element, point: Point): boolean {
  if (element.matches('svg *, video')) return true;
  if (element.matches('h1, h2, p')) return hitsText(element, point);
  const style = getComputedStyle(element);
  if (element.matches('img')) return hitsImage(element as HTMLImageElement, style, point);
  return style.backgroundImage !== 'none' && hitsWallpaper(element as HTMLElement, style, point);
}

/** The ids of the layers that have paint at a point of the preview, the nearest first. */
export function layersAt({ document }: Window, point: Point): number[] {
  const style = Object.assign(document.createElement('style'), { textContent: TOUCHABLE });
  document.head.append(style);
  const elements = document.elementsFromPoint(point.x, point.y);
  style.remove();
  const ids = elements.flatMap((element) => {
    const layer = element.closest(ANY_LAYER);
    const isSeen =
      layer && element.checkVisibility({ opacityProperty: true }) && showsAt(element, point);
    return isSeen ? layerIdOf(layer) : [];
  });
  return [...new Set(ids)];
}
