/** Stretches an SVG file by the pixels that Firefox and WebKit would leave bare at its edges. */
import { scaleToCover, scaleToFill } from '../../model/svg-scale.js';
import type { Vector } from '../../model/vector.js';
import type { Subject } from '../subject.js';
import { isWebKit } from '../window/engine.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import { watchSize } from '../window/observer-pool.js';
import { layoutSize } from '../window/layout-size.js';
import { schedule } from '../window/scheduler.js';
import { startLater } from '../window/start-later.js';

const PICTURE = 'img.rps-art,.rps-cover>img,.rps-cover>picture>img';
const SVG_FILE = /^data:image\/svg|\.svg($|[?#])/i;

/** In the layer of the defaults, so that any transform of the site's wins. */
const markScaled = /* @__PURE__ */ createMark(
  'data-rps-svg',
  '@layer base{:where([data-rps-svg]){transform:scale(var(--rps-svg))}}',
);

/** A file's exact shape, if it has one. Its natural size is in whole pixels, which is too coarse. */
async function readShape(image: HTMLImageElement): Promise<Vector | undefined> {
  const probe = image.ownerDocument.createElement('img');
  probe.style.cssText = 'all:initial;position:fixed;height:100000px';
  await Object.assign(probe, { crossOrigin: image.crossOrigin, src: image.currentSrc }).decode();
  image.ownerDocument.body.append(probe);
  const shape = layoutSize(probe);
  probe.style.height = '1px';
  const keepsShape = layoutSize(probe).x !== shape.x;
  probe.remove();
  return keepsShape ? shape : undefined;
}

function keepScaled(image: HTMLImageElement, scaleOf: (box: Vector) => Vector): Cleanup {
  let scale: Vector;
  const job = {
    read: () => (scale = scaleOf(layoutSize(image))),
    write() {
      image.style.setProperty('--rps-svg', `${scale.x},${scale.y}`);
      markScaled(image, scale.x * scale.y > 1.00001 && 'on');
    },
  };
  let unwatch: Cleanup | undefined;
  // A ring adds and removes tiles inside an observer's callback. To observe one of those, or to begin
  // there, would be reported to the page as an error. Its first copy stays, and has their size.
  const sized = image.closest('.rps-copy')?.parentElement!.firstElementChild ?? image;
  const timer = setTimeout(() => {
    unwatch = watchSize(sized, () => (image.isConnected ? schedule(job) : unwatch!()));
  });
  schedule(job);
  return () => {
    clearTimeout(timer);
    unwatch?.();
    markScaled(image);
  };
}

function stretch(image: HTMLImageElement): Cleanup | undefined {
  const { objectFit, objectPosition } = getComputedStyle(image);
  // Firefox stretches a ring's tiles by this fragment. A mirrored one is a little larger than its cell.
  if (image.src.includes('#svgView')) {
    const cell = objectFit === 'cover' ? image : image.closest('div');
    return isWebKit() ? keepScaled(image, (box) => scaleToFill(box, layoutSize(cell!))) : undefined;
  }
  if (objectFit !== 'cover') return undefined;
  const [x = false, y = false] = objectPosition.split(' ').map((place) => place !== '50%');
  return startLater(readShape(image), (shape) =>
    keepScaled(image, (box) => scaleToCover(box, shape!, { x, y }, isWebKit())),
  );
}

export function start({ root, box = root }: Subject): Cleanup {
  const element = box.current!;
  const stretched = new WeakMap<Element, Cleanup | undefined>();
  const forEachImage = (visit: (image: HTMLImageElement) => void): void =>
    element.querySelectorAll<HTMLImageElement>(PICTURE).forEach(visit);

  /** Also for a new file, which may have another shape. */
  function update(image: HTMLImageElement): void {
    stretched.get(image)?.();
    const isSvg = image.matches(PICTURE) && image.naturalWidth && SVG_FILE.test(image.currentSrc);
    stretched.set(image, isSvg ? stretch(image) : undefined);
  }
  forEachImage(update);
  return combine(
    listen(element, 'load', ({ target }) => update(target as HTMLImageElement), true),
    () => forEachImage((image) => stretched.get(image)?.()),
  );
}
