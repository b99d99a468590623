/** What CSS lays out for the DOM renderer, as numbers. */
import { alignAcross } from '../../model/alignment.js';
import type { Body } from '../../model/body.js';
import { isPlane, listAxis } from '../../model/layer-rules.js';
import { layerRoom } from '../../model/layer-room.js';
import { layerTracks } from '../../model/layer-tracks.js';
import { periodEdges } from '../../model/ring.js';
import { periodOf } from '../../model/slots.js';
import { sum } from '../../model/room.js';
import type { Tile } from '../../model/content.js';
import { readSize } from '../../model/values.js';
import { AXES, crossAxis, perAxis, type Axis, type Vector } from '../../model/vector.js';
import type { Backdrop } from '../scene/backdrop.js';
import { stepsInPixels } from '../../runtime/ring/steps.js';
import { toPixels } from '../../runtime/window/css-pixels.js';
import type { LayerProps } from '../props.js';

export interface Extent {
  start: number;
  size: number;
}

export type Rect = Record<Axis, Extent>;

/** The box with its room for overscan, sway and scroll. The art's coordinates start at its corner. */
export interface Pane extends Rect {
  /** Device pixels to a CSS pixel. */
  density: Vector;
  /** The most by which the tracks scale the layer up. */
  growth?: number;
}

/** A tile with its place across the ring, and its length along it. */
export interface PlacedTile extends Rect {
  tile: Tile;
}

/** A layer's art. One picture that does not repeat is a list of one cell. */
export interface Layout {
  axis: Axis;
  cells: PlacedTile[];
  /** Where the cells start along `axis`, over one period. */
  edges: number[];
  mirror: boolean;
  /** 0 on an axis that does not repeat. */
  period: Vector;
  /** One period, or on an axis that does not repeat all there is to see, on whole device pixels. */
  bounds: Rect;
}

/** The nearest whole number of device pixels. */
export function snap(length: number, density: number): number {
  return Math.round(length * density) / density;
}

/** Measures the body's box, and gives its pane. */
export function measurePane(body: Body, { stage: { world }, renderer }: Backdrop): Pane {
  const canvas = renderer.domElement;
  const density = { x: canvas.width / world.size.x, y: canvas.height / world.size.y };
  const { rules } = body;
  // On an artboard, lengths are in units of the scene.
  const pixels = (length: string | undefined, whole: number): number =>
    toPixels(
      canvas,
      length?.replace(/100cq[wh]/g, (unit) => `${world.size[unit === '100cqw' ? 'x' : 'y']}px`),
      whole,
    );
  for (const axis of AXES) {
    const span = rules[axis];
    const whole = world.size[axis];
    const [start, end] = [pixels(span.start, whole), pixels(span.end, whole)];
    const size = Math.max(0, span.size ? pixels(span.size, whole) : whole - start - end);
    Object.assign(body[axis], { size, start: span.start ? start : whole - end - size });
  }

  const sizes = perAxis((axis) => `${body[axis].size}px`);
  const room = layerRoom(rules, world.rules, layerTracks(rules, world.rules), sizes);
  const extents = perAxis((axis): Extent => {
    const [before = 0, after = 0] = room[axis].map((side) => toPixels(canvas, sum(side), 0));
    const { start, size } = body[axis];
    // A ring's texture wraps, so it starts at the box whatever its room.
    return {
      start: rules[axis].repeats ? snap(start, density[axis]) : start - before,
      size: before + size + after,
    };
  });
  return { ...extents, density };
}

/** The part of the art from `start` to `end`, on the pixels that it has on screen at rest. */
function snapped(pane: Pane, axis: Axis, start: number, end: number): Extent {
  const onPixel = (place: number): number => snap(pane[axis].start + place, pane.density[axis]);
  return { start: onPixel(start) - pane[axis].start, size: onPixel(end) - onPixel(start) };
}

/** One picture, cropped or fitted as `object-fit` does. A drawing fills the pane. */
export function layOutSingle(
  tile: Tile,
  pane: Pane,
  fit: LayerProps['fit'],
  { focus }: Backdrop,
): Layout {
  const own = tile.src ? { x: tile.width!, y: tile.height! } : undefined;
  const pick = fit === 'contain' ? Math.min : Math.max;
  const size = perAxis((axis) =>
    own ? own[axis] * pick(pane.x.size / own.x, pane.y.size / own.y) : pane[axis].size,
  );
  const start = focus(perAxis((axis) => pane[axis].size - size[axis]));
  return {
    axis: 'x',
    cells: [{ tile, ...perAxis((axis) => ({ start: start[axis], size: size[axis] })) }],
    edges: [0, pane.x.size],
    mirror: false,
    period: { x: 0, y: 0 },
    bounds: perAxis((axis) => snapped(pane, axis, 0, pane[axis].size)),
  };
}

/** Every image in `tiles` must have its size, which is 0 if it failed and none was given. */
export function layOutRing(
  tiles: readonly Tile[],
  pane: Pane,
  { rules }: Body,
  layer: LayerProps,
  { renderer, stage }: Backdrop,
): Layout {
  const canvas = renderer.domElement;
  const axis = listAxis(rules);
  const cross = crossAxis(axis);
  const paneSize = perAxis((each) => pane[each].size);
  const { gap, lengths } = stepsInPixels(
    canvas,
    tiles,
    rules,
    readSize(layer.gap),
    paneSize,
    stage.world.size.x,
  );

  const cells = tiles.map((tile, index): PlacedTile => {
    const { width, height } = tile;
    const own = { x: width, y: height };
    let along = lengths[index]!;
    let across = (along * own[cross]!) / own[axis]! || 0;
    if (tile.isReadable) {
      along ||= pane[axis].size;
      across = own[cross] ?? pane[cross].size;
    }
    return { tile, ...perAxis((each) => ({ start: 0, size: each === axis ? along : across })) };
  });

  const thickness = Math.max(...cells.map((cell) => cell[cross].size));
  const room = isPlane(rules) ? thickness : pane[cross].size;
  const share = alignAcross(layer, rules);
  for (const cell of cells) cell[cross].start = (room - cell[cross].size) * share;

  const mirror = !!layer.mirror && rules[axis].repeats && tiles.some((tile) => tile.isPicture);
  const steps = cells.map((cell) => cell[axis].size + (cell.tile.space ? 0 : gap));
  const edges = periodEdges(steps, mirror);
  const length = { [axis]: periodOf(edges), [cross]: (thickness + gap) * (mirror ? 2 : 1) };
  const period = perAxis((each) => (rules[each].repeats ? length[each]! : 0));
  const bounds = perAxis((each): Extent => {
    if (rules[each].repeats) return { start: 0, size: period[each] };
    if (each === axis) return snapped(pane, each, 0, length[each]!);
    const start = Math.max(0, (room - thickness) * share);
    return snapped(pane, each, start, Math.min(room, start + thickness));
  });
  return { axis, cells, edges, mirror, period, bounds };
}

export function isEmpty(rect: Rect): boolean {
  return !AXES.every((axis) => rect[axis].size > 0);
}
