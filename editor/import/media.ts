import { Problem, quoted } from '../model/problem.js';
import { MAX_NAME_LENGTH, newKey, type Asset, type Size } from '../model/scene.js';
import { checkImage, fitsCanvas, load, pixelsOf } from './canvas.js';
import { isPixelArt } from './pixel-art.js';
import type { Picture } from './roles.js';
import { isSvg, parseSvg, SVG_TYPE } from './svg-document.js';
import { readTraits, SAMPLE_SIZE } from './traits.js';

export const MAX_MEGAPIXELS = 100;
/** Larger pictures are not searched for pixel art. This is a little over 4K. */
const MAX_PIXEL_ART_AREA = 9e6;

const VIDEO_TYPES: Record<string, string> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  mov: 'video/mp4',
  webm: 'video/webm',
};

const videoTypeOf = ({ name }: File) =>
  VIDEO_TYPES[/\.(mp4|m4v|mov|webm)$/.exec(name.toLowerCase())?.[1] ?? ''];
export const isVideo = (file: File) => !!videoTypeOf(file);

export function createAsset(name: string, blob: Blob, { width, height }: Size): Asset {
  return { id: newKey(), name: name.normalize().slice(-MAX_NAME_LENGTH), blob, width, height };
}

export function refuseHuge({ width, height }: Size, name: string): void {
  const is = `${quoted(name)} is ${width} × ${height} px`;
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Problem(`${is}, and the limit is ${MAX_MEGAPIXELS} megapixels.`);
  }
  if (!fitsCanvas({ width, height })) {
    throw new Problem(`${is}, which is larger than this browser’s canvas. Export it smaller.`);
  }
}

/** A `File` reads from the disk, and fails once its author saves over it. */
const copyOf = async (file: File, type?: string) => new Blob([await file.arrayBuffer()], { type });

/** A file is an image if the browser can show it, whatever its name says. */
export async function readPicture(file: File): Promise<Picture> {
  const drawing = isSvg(file) ? await parseSvg(file) : undefined;
  // Written again as UTF-8, since Chromium shows an SVG image in no other encoding.
  const blob = drawing
    ? new Blob([new XMLSerializer().serializeToString(drawing.root)], { type: SVG_TYPE })
    : await copyOf(file);
  const image = await load(blob);
  // An SVG with only a view box has no size of its own in the browser.
  const size = drawing?.size ?? image;
  if (!drawing) refuseHuge(size, file.name);
  await checkImage(blob);
  const asset = createAsset(file.name, blob, size);
  const canBePixelArt = !drawing && asset.width * asset.height <= MAX_PIXEL_ART_AREA;
  return {
    asset,
    traits: readTraits(pixelsOf(image, { width: SAMPLE_SIZE, height: SAMPLE_SIZE })),
    isPixelArt: canBePixelArt && isPixelArt(pixelsOf(image, asset)),
  };
}

export async function readVideo(file: File): Promise<Asset> {
  const blob = await copyOf(file, videoTypeOf(file));
  const video = document.createElement('video');
  try {
    await new Promise((onloadedmetadata, onerror) => {
      Object.assign(video, { onloadedmetadata, onerror, src: URL.createObjectURL(blob) });
    });
  } finally {
    URL.revokeObjectURL(video.src);
  }
  if (!video.videoWidth)
    throw new Problem(`${quoted(file.name)} has no picture that this browser can play.`);
  return createAsset(file.name, blob, { width: video.videoWidth, height: video.videoHeight });
}
