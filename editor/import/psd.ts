import {
  getCompositeCanvas,
  getLayerCanvas,
  getLayerMaskCanvas,
  readPsd,
  type Layer,
} from 'ag-psd';
import { Problem, quoted } from '../model/problem.js';
import { MAX_LAYERS, type Size } from '../model/scene.js';
import { createContext, paintedRect } from './canvas.js';
import { createAsset, refuseHuge } from './media.js';
import type { Painting, Piece } from './painting.js';
import { isPixelArt } from './pixel-art.js';

type Context = OffscreenCanvasRenderingContext2D;

/** CSS and the canvas share their names for blend modes, and Photoshop's differ only by a hyphen. */
const blendOf = ({ blendMode = 'normal' }: Layer) => blendMode.replace(' ', '-');
const opacityOf = ({ opacity = 1, fillOpacity = 1 }: Layer) => opacity * fillOpacity;

/** Each layer with those that are clipped to it, from the back. */
function withClipped(layers: Layer[]): Layer[][] {
  const stacks: Layer[][] = [];
  for (const layer of layers) {
    if (layer.clipping && stacks.length) stacks.at(-1)!.push(layer);
    else stacks.push([layer]);
  }
  return stacks;
}

/** A mask is grey, and outside its rectangle it is all white or all black. */
function applyMask(context: Context, layer: Layer): void {
  if (!layer.mask || layer.mask.disabled) return;
  const { left = 0, top = 0, defaultColor = 255 } = layer.mask;
  const { width, height } = context.canvas;
  const mask = createContext(context.canvas);
  mask.fillStyle = defaultColor ? '#fff' : '#000';
  mask.fillRect(0, 0, width, height);
  const painted = getLayerMaskCanvas(layer);
  if (painted) mask.drawImage(painted, left, top);
  const greys = mask.getImageData(0, 0, width, height).data;
  const pixels = context.getImageData(0, 0, width, height);
  for (let index = 3; index < greys.length; index += 4)
    pixels.data[index]! *= greys[index - 1]! / 255;
  context.putImageData(pixels, 0, 0);
}

function blendInto(
  context: Context,
  source: Context,
  layer: Layer,
  operation = blendOf(layer),
): void {
  context.save();
  context.globalAlpha = opacityOf(layer);
  // The canvas ignores a mode that it does not know, and stays normal.
  context.globalCompositeOperation = operation as GlobalCompositeOperation;
  context.drawImage(source.canvas, 0, 0);
  context.restore();
}

/** A layer or a group, with its mask and all that is clipped to it, on a canvas of the whole size. */
function flatten([layer, ...clipped]: Layer[], size: Size): Context {
  const context = createContext(size);
  for (const stack of withClipped(layer!.children ?? [])) {
    if (!stack[0]!.hidden) blendInto(context, flatten(stack, size), stack[0]!);
  }
  const own = !layer!.children && getLayerCanvas(layer!);
  if (own) context.drawImage(own, layer!.left ?? 0, layer!.top ?? 0);
  applyMask(context, layer!);

  for (const over of clipped.filter(({ hidden }) => !hidden)) {
    const blended = createContext(size);
    const paint = flatten([over], size);
    blended.drawImage(context.canvas, 0, 0);
    blendInto(blended, paint, over);
    blendInto(context, blended, {}, 'source-atop');
  }
  return context;
}

function inexactNames(layers: Layer[]): string[] {
  return layers
    .filter(({ hidden }) => !hidden)
    .flatMap(({ name = '', adjustment, effects, children = [] }) => [
      ...(adjustment || (effects && !effects.disabled) ? [name] : []),
      ...inexactNames(children),
    ]);
}

async function toPiece(context: Context, name: string): Promise<Piece | undefined> {
  const whole = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const rect = paintedRect(whole);
  if (!rect) return undefined;
  const trimmed = createContext(rect);
  trimmed.putImageData(whole, -rect.left, -rect.top);
  const asset = createAsset(`${name}.png`, await trimmed.canvas.convertToBlob(), rect);
  return { name, asset, rect, isPixelArt: isPixelArt(whole) };
}

/** Each top-level layer or group becomes a piece. A lone group, such as an artboard, is opened. */
export async function readPsdLayers(
  file: File,
  onLayer: (share: number) => Promise<void>,
): Promise<Painting> {
  const psd = readPsd(await file.arrayBuffer(), {
    useRawData: true,
    skipThumbnail: true,
    skipLinkedFilesData: true,
  });
  const size = { width: psd.width, height: psd.height };
  refuseHuge(size, file.name);
  let layers = psd.children ?? [];
  while (layers.length === 1 && layers[0]!.children) layers = layers[0]!.children;
  const stacks = withClipped(layers);
  if (stacks.length > MAX_LAYERS) {
    throw new Problem(
      `${quoted(file.name)} has over ${MAX_LAYERS} layers. Put them in groups: each group becomes one.`,
    );
  }

  const pieces: Piece[] = [];
  for (const [index, stack] of stacks.entries()) {
    await onLayer(index / stacks.length);
    const layer = stack[0]!;
    const piece = await toPiece(flatten(stack, size), layer.name || `Layer ${index + 1}`);
    if (piece)
      pieces.push({
        ...piece,
        hidden: layer.hidden || undefined,
        opacity: opacityOf(layer),
        blend: blendOf(layer),
      });
  }
  if (!pieces.length) {
    // A flattened file has no layers, only its picture.
    const context = createContext(size);
    context.drawImage(getCompositeCanvas(psd)!, 0, 0);
    pieces.push((await toPiece(context, file.name.replace(/\.\w+$/, '')))!);
  }
  return { size, pieces, inexact: inexactNames(layers) };
}
