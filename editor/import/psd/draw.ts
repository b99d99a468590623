import { getLayerCanvas, getLayerMaskCanvas, type Layer } from 'ag-psd';
import { BLEND_MODES } from '../../fields/layer-fields.js';
import type { Size } from '../../model/scene.js';
import { createContext } from '../canvas.js';

export type Context = OffscreenCanvasRenderingContext2D;

/** A layer, and then those that are clipped to it. */
export type Stack = [Layer, ...Layer[]];

/** As CSS names it, if CSS has it. Most of Photoshop's names differ only by a hyphen. */
export function blendOf({ blendMode = 'normal' }: Layer): string | undefined {
  const name = blendMode
    .replace('pass through', 'normal')
    .replace('linear dodge', 'plus-lighter')
    .replace(' ', '-');
  return Object.values(BLEND_MODES).find((mode) => mode === name);
}

export const opacityOf = ({ opacity = 1, fillOpacity = 1 }: Layer) => opacity * fillOpacity;

export const hasEffects = ({ effects }: Layer) => !!effects && !effects.disabled;

/** From the back. */
export function stacksOf(layers: Layer[] = []): Stack[] {
  const stacks: Stack[] = [];
  for (const layer of layers) {
    if (layer.clipping && stacks.length) stacks.at(-1)!.push(layer);
    else stacks.push([layer]);
  }
  return stacks;
}

/** A group that only holds its layers: it does nothing to them that would be lost if it were opened. */
export function isPlainGroup([group, ...clipped]: Stack): boolean {
  const isMasked = [group.mask, group.vectorMask].some(
    (mask) => mask && !('disabled' in mask && mask.disabled),
  );
  const altersThem = group.hidden || isMasked || hasEffects(group) || opacityOf(group) < 1;
  return !!group.children && !clipped.length && !altersThem && blendOf(group) === 'normal';
}

function blendsWithWhatIsBehind(layer: Layer): boolean {
  return layer.blendMode === 'pass through'
    ? !!layer.children?.some((child) => !child.hidden && blendsWithWhatIsBehind(child))
    : blendOf(layer) !== 'normal';
}

/** The layers of a pass-through group blend with what is behind the group, so they cannot be drawn apart from it. */
export function passedThrough(stack: Stack): Stack[] {
  return isPlainGroup(stack) && blendsWithWhatIsBehind(stack[0])
    ? stacksOf(stack[0].children).flatMap(passedThrough)
    : [stack];
}

/** A mask is grey, and outside its rectangle it is all white or all black. */
function applyMask(context: Context, layer: Layer): void {
  if (!layer.mask || layer.mask.disabled) return;
  const { left = 0, top = 0, defaultColor = 255, userMaskDensity = 1 } = layer.mask;
  const { width, height } = context.canvas;
  const mask = createContext(context.canvas);
  mask.fillStyle = defaultColor ? '#fff' : '#000';
  mask.fillRect(0, 0, width, height);
  const painted = getLayerMaskCanvas(layer);
  if (painted) mask.drawImage(painted, left, top);
  const greys = mask.getImageData(0, 0, width, height).data;
  const pixels = context.getImageData(0, 0, width, height);
  for (let index = 3; index < greys.length; index += 4)
    pixels.data[index]! *= 1 - userMaskDensity * (1 - greys[index - 1]! / 255);
  context.putImageData(pixels, 0, 0);
}

export function blendInto(
  context: Context,
  source: Context,
  layer: Layer,
  operation = blendOf(layer)?.replace('plus-', ''),
): void {
  context.save();
  context.globalAlpha = opacityOf(layer);
  // The canvas has CSS's modes, calls one just "lighter", and ignores a name that it does not know.
  context.globalCompositeOperation = operation as GlobalCompositeOperation;
  context.drawImage(source.canvas, 0, 0);
  context.restore();
}

/** A layer or a group, with its mask and all that is clipped to it, on a canvas of the whole size. */
export function flatten([layer, ...clipped]: Stack, size: Size): Context {
  const context = createContext(size);
  for (const stack of stacksOf(layer.children).flatMap(passedThrough)) {
    if (!stack[0].hidden) blendInto(context, flatten(stack, size), stack[0]);
  }
  const own = !layer.children && getLayerCanvas(layer);
  if (own) context.drawImage(own, layer.left ?? 0, layer.top ?? 0);
  applyMask(context, layer);

  for (const over of clipped.filter(({ hidden }) => !hidden)) {
    const blended = createContext(size);
    const paint = flatten([over], size);
    blended.drawImage(context.canvas, 0, 0);
    blendInto(blended, paint, over);
    blendInto(context, blended, {}, 'source-atop');
  }
  return context;
}
