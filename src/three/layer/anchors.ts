import { readAlign } from '../../model/alignment.js';
import { isPlane } from '../../model/layer-rules.js';
import { tileInSlot } from '../../model/ring.js';
import { slotStart } from '../../model/slots.js';
import { perAxis, type Axis, type Vector } from '../../model/vector.js';
import { warn } from '../../dev/warn.js';
import type { Layout } from './layout.js';
import type { Placed } from './pose.js';
import type { SurfaceProps } from './surface.js';

/** The most copies of a layer's three objects. */
const MAX_ANCHORS = 1000;

/** A point of the art that carries one copy of the layer's children, or of a tile's content. */
export interface Anchor extends Vector {
  /** The index in `tiles`. */
  tile?: number;
}

/** The anchors of one period. */
function anchorsOnCopy(layout: Layout, { body, pane }: Placed, layer: SurfaceProps): Anchor[] {
  const { axis, cells, edges, mirror, period } = layout;
  const share = readAlign(layer.align) ?? { x: 0.5, y: 0.5 };
  const anchors: Anchor[] = [];
  for (let slot = 0; layer.art.listed && slot < edges.length - 1; slot++) {
    const tile = tileInSlot(slot, cells.length, mirror);
    const cell = cells[tile]!;
    const corner = (each: Axis): number =>
      each === axis ? slotStart(edges, slot) : cell[each].start;
    if (!cell.tile.isReadable) continue;
    anchors.push({ tile, ...perAxis((each) => corner(each) + share[each] * cell[each].size) });
  }
  if (layer.children == null) return anchors;
  const length = perAxis((each) => period[each] / (mirror ? 2 : 1));
  const point = perAxis((each) =>
    length[each]
      ? share[each] * length[each]
      : body[each].start - pane[each].start + share[each] * body[each].size,
  );
  const halves = perAxis((each) => (mirror && period[each] ? [0, length[each]] : [0]));
  const onHalves = halves.y.flatMap((y) =>
    halves.x.map((x) => ({ x: point.x + x, y: point.y + y })),
  );
  return [...anchors, ...onHalves];
}

export function anchorsOf(
  layout: Layout,
  placed: Placed,
  layer: SurfaceProps,
  scene: Vector,
): Anchor[] {
  const { body, pane } = placed;
  const { period } = layout;
  const anchors = anchorsOnCopy(layout, placed, layer);
  // An object has no known size, so its copies reach a quarter of the scene past the view, and the pan.
  const reach = (axis: Axis): number =>
    (isPlane(body.rules) ? Math.hypot(scene.x, scene.y) : scene[axis]) * 0.75 +
    pane[axis].size -
    body[axis].size;

  const copies = anchors.flatMap((anchor) => {
    const laps = perAxis((axis) => {
      if (!period[axis]) return [anchor[axis]];
      // The art's position runs from −period to 0.
      const centre = scene[axis] / 2 - pane[axis].start - anchor[axis];
      const first = Math.ceil((centre - reach(axis)) / period[axis]);
      const last = Math.floor((centre + reach(axis)) / period[axis]) + 1;
      const length = Math.min(last - first + 1, MAX_ANCHORS + 1);
      return Array.from({ length }, (_, lap) => anchor[axis] + (first + lap) * period[axis]);
    });
    return laps.y.flatMap((y) => laps.x.map((x) => ({ ...anchor, x, y })));
  });
  if (copies.length <= MAX_ANCHORS) return copies;
  if (process.env.NODE_ENV !== 'production') {
    warn(
      `<Layer> would need over ${MAX_ANCHORS} copies of its three objects, and leaves them out. Use fewer or larger tiles.`,
    );
  }
  return [];
}
