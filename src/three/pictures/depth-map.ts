import type { WebGLRenderer } from 'three';
import { perAxis, type Axis, type Vector } from '../../model/vector.js';
import { swayOffset, type World } from '../../model/world.js';
import type { Layout, Rect } from '../layer/layout.js';
import { paint } from './paint.js';
import type { LoadedImage } from './pictures.js';
import { createCanvas } from './sheet.js';

/** CSS pixels to a texel of the depth map. */
const TEXEL = 2;
/** A picture has nothing behind its near things, so scrolling parts them by at most these pixels. */
const SCROLL_REACH = 48;

/** Pixels by which a point falls behind its layer for each unit of depth that it lies deeper. */
export function depthLag(world: World, axis: Axis): number {
  const scrolled = axis === world.rules.timeline?.axis ? world.scrolled * world.motion.value : 0;
  const share = scrolled && scrolled / world.place.size;
  return swayOffset(world, axis) + SCROLL_REACH * Math.tanh(2 * share);
}

/** Paints a depth map in the place of the picture, on the same area. */
export function paintDepth(
  renderer: WebGLRenderer,
  layout: Layout,
  sheet: { area: Rect; texels: Vector },
  map: LoadedImage,
): CanvasRenderingContext2D {
  const size = perAxis((axis) =>
    Math.min(Math.ceil(sheet.area[axis].size / TEXEL), sheet.texels[axis]),
  );
  const context = createCanvas(renderer, size);
  context.fillRect(0, 0, size.x, size.y);
  paint(context, layout, sheet.area, () => map);
  // Near things grow by two texels, so that what stretches at their edge is only background.
  context.resetTransform();
  context.globalCompositeOperation = 'lighten';
  for (const step of [1, -1, 1, -1]) {
    context.drawImage(context.canvas, step, 0);
    context.drawImage(context.canvas, 0, step);
  }
  return context;
}
