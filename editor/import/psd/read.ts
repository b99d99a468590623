import { getCompositeCanvas, readPsd, type Layer, type Psd } from 'ag-psd';
import { listed, Problem, quoted } from '../../model/problem.js';
import { MAX_LAYERS } from '../../model/scene.js';
import { createContext, paintedRect } from '../canvas.js';
import { createAsset, refuseHuge } from '../media.js';
import type { Painting, Piece } from '../painting.js';
import { isPixelArt } from '../pixel-art.js';
import { alphaOf, compare, isBlank, suspectsIn, type Drawn } from './compare.js';
import {
  blendInto,
  blendOf,
  flatten,
  isPlainGroup,
  opacityOf,
  passedThrough,
  stacksOf,
  type Context,
} from './draw.js';

const SIGNATURE = '8BPS';
/** By the number that a file's header gives them. */
const UNREAD_COLOR_MODES: Record<number, string> = {
  4: 'CMYK',
  7: 'multichannel',
  8: 'duotone',
  9: 'Lab',
};

async function open(file: File): Promise<Psd> {
  const what = quoted(file.name);
  const bytes = await file.arrayBuffer();
  const header = new DataView(bytes);
  if (file.size && (await file.slice(0, 4).text()) !== SIGNATURE) {
    throw new Problem(`${what} is not a Photoshop file, whatever its name says.`);
  }
  refuseHuge({ width: header.getUint32(18), height: header.getUint32(14) }, file.name);
  const mode = UNREAD_COLOR_MODES[header.getUint16(24)];
  if (mode) throw new Problem(`${what} is in ${mode} colour. Save it in RGB colour.`);
  return readPsd(bytes, { useRawData: true, skipThumbnail: true, skipLinkedFilesData: true });
}

/** The picture that the file's own program drew. Without "Maximize compatibility", Photoshop stores a notice instead. */
function storedPicture(psd: Psd): Context | undefined {
  if (psd.imageResources?.versionInfo?.hasRealMergedData === false) return undefined;
  const context = createContext(psd);
  context.drawImage(getCompositeCanvas(psd)!, 0, 0);
  return context;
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

const namesOf = (layers: Layer[]) =>
  listed([...new Set(layers.map(({ name }) => name || 'Unnamed'))]);

/** Each top-level layer or group becomes a piece. A lone group, such as an artboard, is opened. */
export async function readPsdLayers(
  file: File,
  onLayer: (share: number) => Promise<void>,
): Promise<Painting> {
  const psd = await open(file);
  const size = { width: psd.width, height: psd.height };
  const what = quoted(file.name);
  let groups = stacksOf(psd.children);
  while (groups.length === 1 && isPlainGroup(groups[0]!)) groups = stacksOf(groups[0]![0].children);
  const stacks = groups.flatMap((group) => passedThrough(group).map((stack) => ({ stack, group })));
  if (stacks.length > MAX_LAYERS) {
    throw new Problem(
      `${what} has over ${MAX_LAYERS} layers. Merge some, or put them in groups whose mode is Normal.`,
    );
  }

  const pieces: Piece[] = [];
  const drawn: Drawn[] = [];
  const ours = createContext(size);
  for (const [index, { stack, group }] of stacks.entries()) {
    await onLayer(index / stacks.length);
    const [layer] = stack;
    const context = flatten(stack, size);
    const piece = await toPiece(context, layer.name || `Layer ${index + 1}`);
    const hidden = layer.hidden || undefined;
    if (piece)
      pieces.push({ ...piece, group, hidden, opacity: opacityOf(layer), blend: blendOf(layer) });
    if (hidden) continue;
    blendInto(ours, context, layer);
    drawn.push({ stack, alpha: alphaOf(context) });
  }

  const stored = storedPicture(psd);
  const flatPiece = () => stored && toPiece(stored, file.name.replace(/\.\w+$/, ''));
  if (!pieces.length) {
    // A flattened file has no layers, only its picture.
    const flat = await flatPiece();
    if (!flat) throw new Problem(`${what} has no pixels. Rasterise its layers, and save it again.`);
    return { size, pieces: [flat] };
  }
  if (!stored || isBlank(stored)) {
    const suspects = suspectsIn(drawn.flatMap(({ stack }) => stack));
    const note = `${what} has no flat picture to check against, and ${namesOf(suspects)} may look wrong. Rasterise any layer that does, and add the file again.`;
    return { size, pieces, note: suspects.length ? note : undefined };
  }

  const difference = compare(ours, stored, drawn);
  if (!difference) return { size, pieces };
  const { share, atFault } = difference;
  const cause = atFault.length ? `, because of ${namesOf(atFault)}` : '';
  const note = `${Math.ceil(100 * share)}% of ${what} differs from the picture stored in it${cause}. Rasterise or merge what differs and add the file again, or use that picture as one flat layer.`;
  return { size, pieces, flat: await flatPiece(), note };
}
