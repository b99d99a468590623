import { placesOnTile, polygon, ratio, times, type Point } from './markup.js';
import type { Random } from './random.js';

export interface Size {
  width: number;
  height: number;
}

/** Past this many points the eye sees no clumps, and spreading them would be slow. */
const MOST_SPREAD = 200;

/** Points with neither clumps nor rows: each is the loneliest of a few tries, across the wrap too. */
export function scatter(random: Random, { width, height }: Size, count: number): Point[] {
  const points: Point[] = [];
  const apart = (from: number, to: number, period: number) =>
    Math.min(Math.abs(from - to), period - Math.abs(from - to));
  const roomAt = ([x, y]: Point) =>
    points.reduce((least, other) => {
      const across = apart(x, other[0], width);
      const down = apart(y, other[1], height);
      return Math.min(least, across * across + down * down);
    }, Infinity);
  const anywhere = (): Point => [random(0, width), random(0, height)];
  while (points.length < Math.min(count, MOST_SPREAD)) {
    const tries = times(points.length < 60 ? 8 : 2, anywhere);
    const rooms = tries.map(roomAt);
    points.push(tries[rooms.indexOf(Math.max(...rooms))]!);
  }
  return [...points, ...times(count - points.length, anywhere)];
}

/** Each point, and again across the edges that a shape there, `reach` to each side, crosses. */
export function placesOnPlane(points: readonly Point[], tile: Size, reach: number): Point[] {
  return points.flatMap(([x, y]) =>
    placesOnTile(tile.width, x, reach).flatMap((across) =>
      placesOnTile(tile.height, y, reach).map((down): Point => [across, down]),
    ),
  );
}

/** A shape around the origin, for `stamps` to draw. */
export function stampShape(id: string, markup: string): string {
  return `<marker id="@${id}" overflow="visible">${markup}</marker>`;
}

/** Draws a shape at each point as the marker of one invisible path: two elements, and few bytes. */
export function stamps(id: string, points: readonly Point[], scale = 1): string {
  if (!points.length) return '';
  const row = [...points].sort((a, b) => a[0] - b[0]);
  // A marker is scaled by the stroke width, and left off the path's first point.
  return `<path fill="none" marker-mid="url(#@${id})" stroke-width="${ratio(scale)}" d="${polygon([[0, 0], ...row])}"/>`;
}
