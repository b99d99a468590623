/** A canvas has no layout, so the browser works out CSS values on an element beside it. */
import { layoutLength } from '../../browser/size.js';
import { isCssValue } from '../../core/css-text.js';
import { perAxis, type Vector } from '../../core/vector.js';

/** Lays a probe out for a moment, in a square of `side` pixels that inherits what the canvas does. */
function withProbe<T>(
  canvas: Element,
  side: number,
  read: (probe: HTMLElement) => T,
  probe: HTMLElement = canvas.ownerDocument.createElement('div'),
): T {
  const square = canvas.ownerDocument.createElement('div');
  square.style.cssText = `position:fixed;contain:strict;width:${side}px;height:${side}px`;
  probe.style.cssText = 'all:unset;position:absolute';
  square.append(probe);
  canvas.after(square);
  const value = read(probe);
  square.remove();
  return value;
}

/** A CSS length in pixels. A percentage is of `whole`. */
export function toPixels(canvas: Element, length: string | undefined, whole: number): number {
  const [, amount, unit] = /^(-?[\d.]+)(px|%)$/.exec(length ?? '0px') ?? [];
  if (unit) return unit === '%' ? (Number(amount) * whole) / 100 : Number(amount);
  return withProbe(canvas, whole, (probe) => {
    probe.style.left = length!;
    return layoutLength(probe, 'left');
  });
}

/** A CSS position: where it puts a thing that has `spare` pixels of room, which may be negative. */
export function measurePosition(canvas: Element, position: unknown): (spare: Vector) => Vector {
  const inSquare = (side: number): Vector =>
    withProbe(canvas, side, (probe) => {
      probe.style.inset = '0';
      if (isCssValue(position)) probe.style.perspectiveOrigin = position;
      const [x = 0, y = 0] = getComputedStyle(probe).perspectiveOrigin.split(' ').map(parseFloat);
      return { x, y };
    });
  const side = 10_000;
  const fixed = inSquare(0);
  const full = inSquare(side);
  return (spare) =>
    perAxis((axis) => fixed[axis] + ((full[axis] - fixed[axis]) * spare[axis]) / side);
}

/** A CSS colour as sRGB channels from 0 to 1. */
export function measureColor(canvas: Element, color: unknown, fallback: string): number[] {
  const context = canvas.ownerDocument.createElement('canvas').getContext('2d')!;
  context.fillStyle = withProbe(canvas, 0, (probe) => {
    probe.style.color = fallback;
    if (isCssValue(color)) probe.style.color = color;
    return getComputedStyle(probe).color;
  });
  context.fillRect(0, 0, 1, 1);
  return Array.from(context.getImageData(0, 0, 1, 1).data.slice(0, 3), (channel) => channel / 255);
}

/** An image's size with its exact ratio: for an SVG with only a `viewBox`, `naturalWidth` is rounded. */
export function naturalSize(canvas: Element, image: HTMLImageElement): Vector {
  const side = 10_000;
  function ratio(probe: HTMLElement): number {
    probe.style.height = `${side}px`;
    return layoutLength(probe, 'width') / side;
  }
  const { naturalWidth: x, naturalHeight: y } = image;
  const width = withProbe(canvas, 0, ratio, image) * y;
  return { x: width && Math.abs(width - x) > 0.02 ? width : x, y };
}

/** SVG markup that carries the page's colour variables, which an image cannot inherit. */
export function withPageColors(canvas: Element, markup: string): string {
  const style = getComputedStyle(canvas);
  const names = new Set(['color', ...(markup.match(/--[\p{L}\w-]+/gu) ?? [])]);
  const declarations = [...names].map((name) => {
    const value = style.getPropertyValue(name);
    return isCssValue(value) ? `${name}:${value};` : '';
  });
  return `<g style="${declarations.join('')}">${markup}</g>`;
}
