import type { Layer } from 'ag-psd';
import type { Size } from '../../model/scene.js';
import { createContext, pixelsOf } from '../canvas.js';
import { blendOf, hasEffects, type Context, type Stack } from './draw.js';

/** Pictures are compared at this size at most, which also evens out how edges were smoothed. */
const MAX_SIDE = 256;
/** A pixel is wrong if a channel is further off than this, of 255. */
const TOLERANCE = 20;
/** The share of wrong pixels from which a picture is. */
const NOTICEABLE = 0.005;

export function sampleSizeOf({ width, height }: Size): Size {
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** Some programs store their picture on white, so both are put there. */
function onWhite(picture: Context, size: Size): Uint8ClampedArray {
  const context = createContext(size);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, size.width, size.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture.canvas, 0, 0, size.width, size.height);
  return context.getImageData(0, 0, size.width, size.height).data;
}

/** Programs that store no picture store one colour in its place. */
export function isBlank(picture: Context): boolean {
  return onWhite(picture, sampleSizeOf(picture.canvas)).every(
    (value, index, all) => value === all[index % 4],
  );
}

/** A top-level layer that is shown, with a sample of what was drawn for it. */
export interface Drawn {
  stack: Stack;
  alpha: Uint8ClampedArray;
}

export const alphaOf = ({ canvas }: Context) =>
  pixelsOf(canvas, sampleSizeOf(canvas)).data.filter((_, index) => index % 4 === 3);

/** The layers in a stack with something that only their own program can draw. */
export function suspectsIn(layers: Layer[]): Layer[] {
  return layers
    .filter(({ hidden }) => !hidden)
    .flatMap((layer) => {
      const { adjustment, vectorFill, vectorMask, mask, children, left, right } = layer;
      const lacksPixels = vectorFill ? left === right : vectorMask && !mask?.fromVectorData;
      const isSuspect = adjustment || hasEffects(layer) || lacksPixels || !blendOf(layer);
      return [...(isSuspect ? [layer] : []), ...suspectsIn(children ?? [])];
    });
}

/** How much of a picture differs from the stored one, and the layers at fault. Nothing if they agree. */
export function compare(ours: Context, stored: Context, layers: Drawn[]) {
  const size = sampleSizeOf(ours.canvas);
  const [a, b] = [onWhite(ours, size), onWhite(stored, size)];
  const wrong = [...Array(size.width * size.height).keys()].filter((pixel) =>
    [0, 1, 2].some(
      (channel) => Math.abs(a[4 * pixel + channel]! - b[4 * pixel + channel]!) > TOLERANCE,
    ),
  );
  const share = wrong.length / (size.width * size.height);
  if (share < NOTICEABLE) return undefined;

  const suspects = suspectsIn(layers.flatMap(({ stack }) => stack));
  // For a feature that nobody has listed, the fault is with what is on top where the pixels are wrong.
  const onTop = wrong.map((pixel) => layers.findLast(({ alpha }) => alpha[pixel]));
  const blamed = layers.filter(
    (layer) => onTop.filter((top) => top === layer).length >= wrong.length / 5,
  );
  return { share, atFault: suspects.length ? suspects : blamed.map(({ stack }) => stack[0]) };
}
