import type { Rect } from '../model/box.js';
import type { Size } from '../model/scene.js';
import { SVG_TYPE } from './svg-document.js';

export function createContext({ width, height }: Size) {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

/** A canvas past the browser's limit throws in some browsers, and in others stays blank. */
export function fitsCanvas(size: Size): boolean {
  try {
    const context = createContext(size);
    context.fillRect(0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data[3]! > 0;
  } catch {
    return false;
  }
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), { onerror });
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(blob);
  });
}

/** Loads through an `<img>`, in which an SVG can neither run a script nor fetch anything. */
export async function load(blob: Blob): Promise<HTMLImageElement> {
  // From an object URL, an SVG with a `foreignObject` would make the canvas unreadable.
  const src = blob.type === SVG_TYPE ? await dataUrlOf(blob) : URL.createObjectURL(blob);
  const image = new Image();
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
    return image;
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** Rejects if an image is damaged. An `<img>` would show the first half of a file that is cut short. */
export async function checkImage(blob: Blob): Promise<void> {
  if (blob.type === SVG_TYPE) await load(blob);
  else (await createImageBitmap(blob)).close();
}

/** An image's pixels, stretched to a size. */
export function pixelsOf(image: CanvasImageSource, size: Size): ImageData {
  const context = createContext(size);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, size.width, size.height);
  return context.getImageData(0, 0, size.width, size.height);
}

/** The smallest rectangle that holds all the paint, if there is any. */
export function paintedRect({ data, width, height }: ImageData): Rect | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!data[(y * width + x) * 4 + 3]) continue;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
    }
  }
  return right ? { left, top, width: right - left, height: bottom - top } : undefined;
}
