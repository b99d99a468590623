/**
 * A layer's art as one texture, at the size it has on screen. One period wraps in hardware, so any
 * number of copies is one quad with no seam. A period too long for that is held a stretch at a time.
 */
import {
  CanvasTexture,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { modulo } from '../../model/ring.js';
import { perAxis, type Vector } from '../../model/vector.js';
import { snap, type Extent, type Layout, type Rect } from '../layer/layout.js';

/** The largest 2D canvas that every browser makes: its side, and its pixels. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 4096 * 4096;
/** The share of its sharpness that a ring may lose in order to be painted only once. */
const SPARE_SHARPNESS = 0.25;

export interface SheetPlan {
  area: Rect;
  texels: Vector;
  /** The area is a stretch of the ring. */
  isPartial: boolean;
}

/** How far a texture must be scaled down to be made at all: 1 where it need not be. */
function fit({ x, y }: Rect, density: Vector, { capabilities }: WebGLRenderer): number {
  const side = Math.min(capabilities.maxTextureSize, MAX_SIDE);
  const width = x.size * density.x;
  const height = y.size * density.y;
  return Math.min(1, side / width, side / height, Math.sqrt(MAX_PIXELS / (width * height)));
}

/** `view` is the stretch along the ring that can be seen. */
export function planSheet(
  { axis, bounds }: Layout,
  view: Extent,
  density: Vector,
  renderer: WebGLRenderer,
): SheetPlan {
  const isPartial =
    fit(bounds, density, renderer) < 1 - SPARE_SHARPNESS && bounds[axis].size > 2 * view.size;
  const onTexel = (length: number): number => snap(length, density[axis]);
  const stretch = { start: onTexel(view.start - view.size / 2), size: onTexel(2 * view.size) };
  const area = isPartial ? { ...bounds, [axis]: stretch } : bounds;
  const scale = fit(area, density, renderer);
  const round = scale < 1 ? Math.floor : Math.round;
  const texels = perAxis((each) => Math.max(1, round(area[each].size * density[each] * scale)));
  return { area, texels, isPartial };
}

/** Where the copy of a stretch that holds the view starts, if one does. */
export function startHolding(stretch: Extent, view: Extent, period: number): number | undefined {
  const lead = period ? modulo(view.start - stretch.start, period) : view.start - stretch.start;
  return lead >= 0 && lead + view.size <= stretch.size ? view.start - lead : undefined;
}

export function createCanvas(
  { domElement }: WebGLRenderer,
  size: Vector,
): CanvasRenderingContext2D {
  const canvas = domElement.ownerDocument.createElement('canvas');
  canvas.width = size.x;
  canvas.height = size.y;
  return canvas.getContext('2d')!;
}

/** Moves a painted canvas to the GPU. Its colours stay as they are, to blend as the page's do. */
export function toTexture(
  { canvas }: CanvasRenderingContext2D,
  period: Vector,
  renderer: WebGLRenderer,
  pixelated?: boolean,
): Texture {
  // Past an edge, where only blur and depth maps look, a reflection shows less than a smear.
  const wrap = perAxis((axis) => (period[axis] ? RepeatWrapping : MirroredRepeatWrapping));
  const texture = new CanvasTexture(canvas, undefined, wrap.x, wrap.y);
  texture.flipY = false;
  texture.premultiplyAlpha = true;
  if (pixelated) texture.magFilter = NearestFilter;
  renderer.initTexture(texture);
  // The GPU has the pixels now. After a lost context they are painted again.
  canvas.width = 0;
  return texture;
}
