import type { Props, Size } from './scene.js';

export interface Rect extends Size {
  left: number;
  top: number;
}

/** The part of a box that is held: −1 its start, 1 its end, 0 neither. Two zeros move all of it. */
export interface Grip {
  x: number;
  y: number;
}

/** A layer as it was laid out when a gesture began, in the preview's pixels. */
export interface Placed {
  /** With the defaults filled in, since they say which lengths set the box. */
  props: Props;
  box: Rect;
  parent: Size;
  /** Given for a layer on the artboard, whose lengths are then written in its pixels. */
  artboard?: Size;
}

export const BOX_AXES = {
  x: { start: 'left', end: 'right', size: 'width' },
  y: { start: 'top', end: 'bottom', size: 'height' },
} as const;

export const BOX_PROPS = Object.values(BOX_AXES).flatMap((names) => Object.values(names));

type Axis = keyof typeof BOX_AXES;
const MIN_SIZE = 4;

export const percent = (share: number) => Math.round(share * 1000) / 10;

/** The nearest change that puts one of these edges on an edge of the parent, if one is in reach. */
function snapped(change: number, edges: number[], room: number, reach: number): number {
  const flush = edges.flatMap((edge) => [-edge, room - edge]);
  return flush.find((candidate) => Math.abs(candidate - change) < reach) ?? change;
}

function dragAxis(placed: Placed, axis: Axis, grip: Grip, distance: number, snap: number): Props {
  const { props, box, parent, artboard } = placed;
  const names = BOX_AXES[axis];
  const room = parent[names.size];
  let from = box[names.start];
  let to = from + box[names.size];
  const isMove = !grip.x && !grip.y;
  if (!distance || (!isMove && !grip[axis])) return {};
  const change = snapped(distance, isMove ? [from, to] : [grip[axis] < 0 ? from : to], room, snap);

  if (isMove) [from, to] = [from + change, to + change];
  else if (grip[axis] < 0) from = Math.min(from + change, to - MIN_SIZE);
  else to = Math.max(to + change, from + MIN_SIZE);

  function write(pixels: number) {
    // Adding zero turns −0 into 0.
    if (artboard) return Math.round((pixels / room) * artboard[names.size]) + 0;
    return percent(pixels / room) ? `${percent(pixels / room)}%` : 0;
  }
  const has = (part: keyof typeof names) => props[names[part]] !== undefined;
  // The same two lengths go on setting the axis, so a band on the bottom edge stays anchored there.
  const isFromEnd = has('size') && has('end') && !has('start');
  return {
    ...(!isFromEnd && { [names.start]: write(from) }),
    ...((isFromEnd || !has('size')) && { [names.end]: write(room - to) }),
    ...(has('size') && !isMove && { [names.size]: write(to - from) }),
  };
}

/** The box props after a drag. Edges snap to the parent's from `snap` pixels away. */
export function dragBox(placed: Placed, grip: Grip, by: Grip, snap = 0): Props {
  return { ...dragAxis(placed, 'x', grip, by.x, snap), ...dragAxis(placed, 'y', grip, by.y, snap) };
}

/** The drag of a corner, changed so that the box keeps its shape. */
export function keepShape({ width, height }: Size, grip: Grip, by: Grip): Grip {
  const growth = (by.x * grip.x * width + by.y * grip.y * height) / (width ** 2 + height ** 2);
  return { x: growth * width * grip.x, y: growth * height * grip.y };
}

/** The artboard's pixels as percentages, for a layer that leaves it and would else change size. */
export function toPercentages(props: Props, artboard: Size): Props {
  const lengths = Object.values(BOX_AXES).flatMap((names) =>
    Object.values(names)
      .filter((name) => typeof props[name] === 'number' && props[name] !== 0)
      .map((name) => [name, `${percent((props[name] as number) / artboard[names.size])}%`]),
  );
  return Object.fromEntries(lengths);
}
