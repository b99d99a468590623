import { listColors, type Artwork } from '../../art/toolkit/artwork.js';
import { markupToImage } from '../../art/toolkit/image.js';
import type { ImageTile, Tile } from '../../model/content.js';
import type { Vector } from '../../model/vector.js';
import { callSafely } from '../../runtime/window/call-safely.js';
import type { Backdrop } from '../scene/backdrop.js';
import { warnOfFailure, warnOfSize } from '../../dev/webgl-checks.js';
import { naturalSize, withPageColors } from '../scene/css.js';
import type { LayerProps } from '../props.js';

export interface LoadedImage {
  image: HTMLImageElement;
  /** Undefined while it loads, and null if it failed. */
  size?: Vector | null;
}

/** The images of one layer. Asking for one starts its load. */
export interface Pictures {
  image: (tile: ImageTile, srcSet?: string) => LoadedImage;
  /** A drawing that has no size of its own is made at `size`. */
  drawing: (tile: Tile, size: Vector) => LoadedImage;
  /** Forgets the images whose URL is not in the list. */
  keep: (urls: readonly (string | undefined)[]) => void;
}

export function createPictures(
  { renderer }: Backdrop,
  layer: { readonly current: LayerProps },
  onSettle: () => void,
): Pictures {
  const canvas = renderer.domElement;
  const images = new Map<string, LoadedImage & { srcSet?: string }>();
  let drawing: (LoadedImage & { key: string }) | undefined;

  function load(
    attributes: object,
    report?: (event: Event, picture: LoadedImage) => void,
  ): LoadedImage {
    const image = canvas.ownerDocument.createElement('img');
    const picture: LoadedImage = { image };
    image.onload = image.onerror = (event) => {
      picture.size = (event as Event).type === 'load' ? naturalSize(canvas, image) : null;
      onSettle();
      report?.(event as Event, picture);
    };
    Object.assign(image, attributes);
    return picture;
  }

  function loadImage(src: string, srcSet?: string): LoadedImage {
    const { crossOrigin = 'anonymous', priority, sizes = '' } = layer.current;
    const fetchPriority = priority ? 'high' : 'auto';
    const attributes = { crossOrigin, fetchPriority, sizes, srcset: srcSet ?? '', src };
    return load(attributes, (event, { size }) => {
      if (!images.has(src)) return;
      if (process.env.NODE_ENV !== 'production') {
        if (size) warnOfSize(src, size, renderer.capabilities.maxTextureSize);
        else warnOfFailure(src);
      }
      const name = size ? 'onLoad' : 'onError';
      const callback = layer.current[name];
      if (callback) callSafely(name, callback, event);
    });
  }

  return {
    image({ src }, srcSet) {
      if (!images.has(src) || images.get(src)!.srcSet !== srcSet) {
        images.set(src, Object.assign(loadImage(src, srcSet), { srcSet }));
      }
      return images.get(src)!;
    },
    drawing(tile, size) {
      const art = tile as Artwork;
      const { x, y } = art.fluid ? size : { x: art.width, y: art.height };
      const key = [x, y, art.shape, listColors(art.colors)].join();
      if (drawing?.key !== key) {
        const { src } = markupToImage(withPageColors(canvas, art.draw(art.colors)), x, y);
        drawing = Object.assign(load({ src }), { key });
      }
      return drawing;
    },
    keep(urls) {
      const used = new Set(urls);
      for (const url of images.keys()) if (!used.has(url)) images.delete(url);
    },
  };
}
