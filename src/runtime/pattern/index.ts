/** Paints a ring of small images as one SVG pattern, where they would take hundreds of elements, or a background would show seams. */
import { isImage, stretchedUrl } from '../../model/content.js';
import type { RingPlan } from '../../model/ring-plan.js';
import { perAxis } from '../../model/vector.js';
import type { RingMeasurement } from '../ring/measure.js';
import type { LayerSubject } from '../subject.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { layoutLength, layoutSize } from '../window/layout-size.js';

let patterns = 0;

/** The images of one copy, each with its place in it. */
function readImages(copy: Element, plan: RingPlan, { copySize, edges }: RingMeasurement) {
  const across = parseFloat(getComputedStyle(copy).getPropertyValue('--rps-across-at')) / 100;
  return plan.tiles.flatMap((tile, index) => {
    const cell = copy.children[index]!;
    const image = cell.querySelector('img') ?? (cell as HTMLImageElement);
    if (!isImage(tile) || (image.complete && image.currentSrc && !image.naturalWidth)) return [];
    // An image in a clip is larger than its tile.
    const tileBox = cell.localName === 'div' ? cell : image;
    const own = layoutSize(tileBox);
    const { x, y } = perAxis((axis) => {
      const gap = layoutLength(tileBox, axis === 'x' ? 'margin-right' : 'margin-bottom');
      return axis === plan.axis ? edges[index]! : (copySize[axis] - own[axis] - gap) * across;
    });
    const href =
      image.srcset || cell.localName === 'picture' ? image.currentSrc : stretchedUrl(tile);
    return { href, place: { x, y, width: own.x, height: own.y } };
  });
}

function create(name: string, attributes: object, ...children: Element[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

const pattern = (id: string, place: object, ...children: Element[]): Element =>
  create('pattern', { id, patternUnits: 'userSpaceOnUse', ...place }, ...children);

/** Images side by side blend at their edges and leave seams. Crisp boxes filled with them do not. */
const box = (id: string, place: object): Element =>
  create('rect', { 'shape-rendering': 'crispEdges', fill: `url(#${id})`, ...place });

function paint(copy: Element, plan: RingPlan, measured: RingMeasurement): Element[] {
  const images = readImages(copy, plan, measured);
  const { copySize: size, phase } = measured;
  const { rules, mirror } = plan;
  const id = `rps-pattern${patterns++}`;
  const flips = perAxis((axis) => (mirror && rules[axis].repeats ? [1, -1] : [1]));
  const copies = flips.y.flatMap((y) =>
    flips.x.map((x) => {
      const transform = `matrix(${x} 0 0 ${y} ${(1 - x) * size.x} ${(1 - y) * size.y})`;
      return create(
        'g',
        { transform },
        ...images.map(({ place }, at) => box(`${id}-${at}`, place)),
      );
    }),
  );
  const period = { width: size.x * flips.x.length, height: size.y * flips.y.length };
  const { x, y } = perAxis((axis) =>
    rules[axis].repeats ? [0, '100%'] : [phase[axis], size[axis]],
  );
  return [
    ...images.map(({ href, place: { width, height }, place }, at) =>
      pattern(
        `${id}-${at}`,
        place,
        create('image', { href, preserveAspectRatio: 'none', width, height }),
      ),
    ),
    pattern(id, { ...phase, ...period }, ...copies),
    box(id, { x: x[0], y: y[0], width: x[1], height: y[1] }),
  ];
}

export function start({ box, plan, pattern: measured, shape }: LayerSubject): Cleanup {
  const ring = box.current!.querySelector<HTMLElement>('.rps-mover')!;
  // One copy stays under it, unseen, to load and be measured.
  const copy = ring.firstElementChild!;
  const picture = create('svg', {
    'aria-hidden': true,
    class: 'rps-art rps-fill',
    width: '100%',
    height: '100%',
  });
  const repaint = (): void => picture.replaceChildren(...paint(copy, plan!, measured!));
  repaint();
  ring.append(picture);
  // React owns the rest of a wallpaper's background.
  ring.style.backgroundClip = 'text';
  shape.set({ ...shape.get(), isPainted: true });
  return combine(listen(copy, 'load', repaint, true), listen(copy, 'error', repaint, true), () => {
    picture.remove();
    ring.style.backgroundClip = '';
    shape.set({ ...shape.get(), isPainted: false });
  });
}
