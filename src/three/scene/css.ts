/** A canvas has no layout, so the browser works out CSS values on an element beside it. */
import { layoutLength } from '../../runtime/window/layout-size.js';
import { toPixels, withProbe } from '../../runtime/window/css-pixels.js';
import { isCssValue, ofWhole } from '../../model/css-text.js';
import type { Position } from '../../model/position.js';
import { perAxis, type Vector } from '../../model/vector.js';

/** Where a CSS position puts a thing that has `spare` pixels of room, which may be negative. */
export function measurePosition(canvas: Element, position: Position, spare: Vector): Vector {
  return perAxis((axis) => toPixels(canvas, ofWhole(position[axis], `${spare[axis]}px`), 0));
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
