/** The browser works out CSS values for script, on an element that it lays out for a moment. */
import { PROPERTIES } from '../../model/properties.js';
import type { Track, TrackValue } from '../../model/track.js';
import type { Vector } from '../../model/vector.js';
import { layoutLength } from './layout-size.js';

/** Lays a probe out for a moment, in a square of `side` pixels that inherits what `beside` does. */
export function withProbe<T>(
  beside: Element,
  side: number,
  read: (probe: HTMLElement) => T,
  probe: HTMLElement = beside.ownerDocument.createElement('div'),
): T {
  const square = beside.ownerDocument.createElement('div');
  square.style.cssText = `position:fixed;contain:strict;width:${side}px;height:${side}px`;
  probe.style.cssText = 'all:unset;position:absolute';
  square.append(probe);
  beside.after(square);
  const value = read(probe);
  square.remove();
  return value;
}

/** A CSS length in pixels. A percentage is of `whole`. */
export function toPixels(beside: Element, length: string | undefined, whole: number): number {
  const [, amount, unit] = /^(-?[\d.]+)(px|%)$/.exec(length ?? '0px') ?? [];
  if (unit) return unit === '%' ? (Number(amount) * whole) / 100 : Number(amount);
  return withProbe(beside, whole, (probe) => {
    probe.style.left = length!;
    return layoutLength(probe, 'left');
  });
}

/** A track of an element of some size, with its CSS lengths worked out. */
export function inPixels(track: Track, beside: Element, size: Vector): Track<number> {
  const pixels = (value: TrackValue): number =>
    typeof value === 'number'
      ? value
      : toPixels(beside, value, size[PROPERTIES[track.property].shifts!]);
  return { ...track, values: track.values.map(pixels), rest: pixels(track.rest) };
}
